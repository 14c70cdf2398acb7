import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import type { Counts } from './types.ts';

/** Without counts, the project is still being indexed. */
export function ProjectCounts({ counts }: { counts: Counts | undefined }): ReactNode {
  const { t } = useTranslation('projects');
  if (!counts) return <span className="animate-late text-xs text-muted">{t('indexing')}</span>;
  const { decisions, openItems, blocking } = counts;
  return (
    <span className="flex shrink-0 items-center gap-2 text-xs text-muted">
      {blocking > 0 && <Badge tone="warning">{t('counts.blocking', { count: blocking })}</Badge>}
      {openItems > 0 && `${t('counts.open', { count: openItems })} · `}
      {decisions > 0 ? t('counts.decisions', { count: decisions }) : t('counts.noDecisions')}
    </span>
  );
}
