import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge, type Tone } from '../../components/badge.tsx';
import type { Decision } from './types.ts';

type Status = Decision['status'];

const tones: Record<Status, Tone> = {
  active: 'success',
  proposed: 'info',
  superseded: 'warning',
  invalidated: 'warning',
  deprecated: 'warning',
  rejected: 'danger',
  unknown: 'neutral',
};

export const statuses = Object.keys(tones).filter((status): status is Status => status in tones);

export function StatusBadge({ status }: { status: Status }): ReactNode {
  const { t } = useTranslation('inbox');
  return <Badge tone={tones[status]}>{t(`status.${status}`)}</Badge>;
}
