import { useTranslation } from 'react-i18next';
import type { Scope } from './types.ts';

// A colon in a key would name a namespace.
const keys = {
  'governance:read': 'governance',
  'discussion:read': 'readDiscussions',
  'discussion:write': 'writeDiscussions',
  'source:read': 'source',
  'memory:write': 'memory',
  'commands:run': 'commands',
} as const satisfies Record<Scope, string>;

export function useScopeName(): (scope: Scope) => string {
  const { t } = useTranslation('access');
  return (scope) => t(`scopes.${keys[scope]}`);
}
