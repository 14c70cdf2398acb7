import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../lib/calls.ts';

/** How many clients are signed in at the present address, and would not be at another. */
export function useSignedInCount(): number {
  const grants = useCall('access:overview').data?.grants ?? [];
  return grants.filter(({ issuer, isStranded }) => issuer && !isStranded).length;
}

export function SignedInNote(): ReactNode {
  const { t } = useTranslation('domain');
  const count = useSignedInCount();
  return count > 0 && <p className="text-xs text-warning">{t('routeNote', { count })}</p>;
}
