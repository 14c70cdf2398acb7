import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../components/dialog.tsx';
import { formatBytes, formatDateTime } from '../../lib/format.ts';
import { OutcomeBadge } from './outcome-badge.tsx';
import type { Request } from './pages.ts';

export function ActivityDetails({ request, onClose }: { request: Request; onClose: () => void }): ReactNode {
  const { t } = useTranslation('activity');
  const { at, client, route, tool, project, files, bytes, outcome, reason } = request;
  const fields = [
    ['time', formatDateTime(at)],
    ['client', client],
    ['route', t(`routes.${route}`)],
    ['project', project],
    reason
      ? (['reason', t(`reasons.${reason}`, { defaultValue: reason })] as const)
      : (['bytes', formatBytes(bytes)] as const),
    ['files', files],
  ] as const;
  return (
    <Dialog title={tool} description={<OutcomeBadge outcome={outcome} />} onClose={onClose}>
      <dl className="grid grid-cols-[auto_1fr] gap-x-6 gap-y-2 text-sm">
        {fields.map(
          ([name, value]) =>
            value && (
              <Fragment key={name}>
                <dt className="text-muted">{t(`fields.${name}`)}</dt>
                <dd className="whitespace-pre-line wrap-anywhere select-text">{value}</dd>
              </Fragment>
            ),
        )}
      </dl>
    </Dialog>
  );
}
