import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import type { Request } from './pages.ts';

const toneOf = { read: 'neutral', wrote: 'info', refused: 'warning', failed: 'danger' } as const;

export function OutcomeBadge({ outcome }: Pick<Request, 'outcome'>): ReactNode {
  const { t } = useTranslation('activity');
  return <Badge tone={toneOf[outcome]}>{t(`outcomes.${outcome}`)}</Badge>;
}
