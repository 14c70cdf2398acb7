import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PathText } from '../../components/path-text.tsx';
import { ListButton } from '../../components/virtual-list.tsx';
import { formatBytes, formatMoment } from '../../lib/format.ts';
import { OutcomeBadge } from './outcome-badge.tsx';
import { type Filter, pageSize, type Request, usePageAround } from './pages.ts';

interface ActivityRowProps {
  position: number;
  filter: Filter;
  onOpen: (request: Request) => void;
}

export function ActivityRow({ position, filter, onOpen }: ActivityRowProps): ReactNode {
  const { t } = useTranslation('activity');
  const request = usePageAround(position, filter).data?.rows[position % pageSize];
  if (!request) return <div className="m-4 h-5 rounded bg-hover" />;

  const { at, client, tool, project, files, bytes, outcome, reason } = request;
  const [file, ...more] = files.split('\n');
  return (
    <ListButton onClick={() => onOpen(request)}>
      <span className="w-19 shrink-0">
        <OutcomeBadge outcome={outcome} />
      </span>
      <span className="min-w-0 flex-1">
        <span className="flex gap-1.5">
          <PathText path={file || tool} className="font-medium" />
          {more.length > 0 && (
            <span className="shrink-0 text-muted">{t('moreFiles', { more: more.length })}</span>
          )}
        </span>
        <span className="block truncate text-xs text-muted">
          {[client, reason && t(`reasons.${reason}`, { defaultValue: reason }), project, file && tool]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </span>
      <span className="shrink-0 text-right text-xs text-muted tabular-nums">
        <span className="block leading-5">{formatMoment(at)}</span>
        {reason === null && formatBytes(bytes)}
      </span>
    </ListButton>
  );
}
