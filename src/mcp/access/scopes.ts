import type { Entry } from '../projects/entry.ts';
import type { Settings } from '../settings/schema.ts';

export const scopes = [
  'governance:read',
  'discussion:read',
  'discussion:write',
  'source:read',
  'memory:write',
  'commands:run',
] as const;
export type Scope = (typeof scopes)[number];

/** Whether the owner's settings switch a scope on for one project, or (without one) for discussions at all. */
export function isEnabled(scope: Scope, settings: Settings, entry?: Entry): boolean {
  switch (scope) {
    case 'governance:read':
      return true;
    case 'discussion:read':
      return settings.discussion_mode !== 'off';
    case 'discussion:write':
      return settings.discussion_mode === 'write';
    case 'source:read':
      return entry?.share === 'source';
    case 'memory:write':
      return entry?.memory_write === true;
    case 'commands:run':
      return entry?.share === 'source' && entry.commands !== false;
  }
}

/** The scopes that are on for at least one of the projects. */
export function enabledScopes(settings: Settings, projects: readonly { entry: Entry }[]): Scope[] {
  return scopes.filter(
    (scope) => isEnabled(scope, settings) || projects.some(({ entry }) => isEnabled(scope, settings, entry)),
  );
}

/** A scope with those that it cannot be used without. */
export function withPrerequisites(scope: Scope): Scope[] {
  if (scope === 'discussion:write') return ['discussion:read', scope];
  return scope === 'commands:run' ? ['source:read', scope] : [scope];
}

/** The scopes and their prerequisites, once each and in the usual order. */
export function completed(some: readonly Scope[]): Scope[] {
  const needed = some.flatMap(withPrerequisites);
  return scopes.filter((scope) => needed.includes(scope));
}

/** Those of the scopes whose prerequisites are among them. */
export function usable(some: readonly Scope[]): Scope[] {
  return some.filter((scope) => withPrerequisites(scope).every((needed) => some.includes(needed)));
}
