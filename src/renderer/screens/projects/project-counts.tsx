import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import type { Counts } from './types.ts';

/** Without counts, the project is still being indexed. */
export function ProjectCounts({ counts }: { counts: Counts | undefined }): ReactNode {
  const { t } = useTranslation('projects');
  if (!counts) return <span className="animate-late text-xs text-muted">{t('indexing')}</span>;
  const { decisions, openItems } = counts;
  const parts = [
    openItems > 0 && t('counts.open', { count: openItems }),
    decisions > 0 && t('counts.decisions', { count: decisions }),
  ];
  return (
    <span className="shrink-0 text-xs text-muted">
      {parts.filter(Boolean).join(' · ') || t('counts.noDecisions')}
    </span>
  );
}

export function BlockingBadge({ counts }: { counts: Counts | undefined }): ReactNode {
  const { t } = useTranslation('projects');
  return counts?.blocking ? (
    <Badge tone="warning">{t('counts.blocking', { count: counts.blocking })}</Badge>
  ) : null;
}
