import { FileText, Folder } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { SearchField } from '../../components/field.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { Notice } from '../../components/notice.tsx';
import { VirtualList } from '../../components/virtual-list.tsx';
import { useAction, useCall } from '../../lib/calls.ts';
import { matching } from '../../lib/matching.ts';
import { HideButton } from './hide-buttons.tsx';
import type { ProjectProps } from './types.ts';

/** Shows what the source level would add, and lets the owner hide some of it, before anything is shared. */
export function SourceReview({ project, onClose }: ProjectProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['source', 'common']);
  const { id, name, entry } = project;
  const additions = useCall('source:additions', id);
  const share = useAction('source:switch', { onSuccess: onClose });
  const footer = (
    <>
      <p role="status" className="mr-auto self-center text-sm text-muted">
        {additions.data && t('review.count', { count: additions.data.length })}
      </p>
      <Button onClick={onClose}>{t('common:cancel')}</Button>
      <Button
        variant="primary"
        disabled={!additions.isSuccess}
        busy={share.isPending}
        onClick={() => share.mutate({ id, change: { share: 'source' } })}
      >
        {t('review.confirm')}
      </Button>
    </>
  );
  return (
    <Dialog
      wide
      title={t('review.title', { name })}
      description={t('review.description')}
      footer={footer}
      onClose={onClose}
    >
      {entry.commands !== false && <Notice tone="warning">{t('review.commands')}</Notice>}
      <div className="flex h-80 min-h-32 flex-col gap-2">
        <Loaded query={additions}>{(paths) => <Additions id={id} paths={paths} />}</Loaded>
      </div>
    </Dialog>
  );
}

interface Item {
  path: string;
  /** How many files a folder holds. */
  count?: number;
}

/** The top folders come first, because one of them can hold thousands of files. */
function itemsOf(paths: string[]): Item[] {
  const counts = new Map<string, number>();
  for (const path of paths) {
    const folder = path.slice(0, Math.max(path.indexOf('/'), 0));
    if (folder) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  }
  return [...[...counts].map(([path, count]) => ({ path, count })), ...paths.map((path) => ({ path }))];
}

function Additions({ id, paths }: { id: string; paths: string[] }): ReactNode {
  const { t } = useTranslation(['source', 'projects']);
  const [filter, setFilter] = useState('');
  const items = useMemo(() => itemsOf(paths), [paths]);
  return (
    <>
      <SearchField label={t('projects:files.filter')} value={filter} onChange={setFilter} />
      <VirtualList
        framed
        label={t('review.list')}
        items={matching(items, filter, ({ path }) => path)}
        rowHeight={36}
        empty={paths.length > 0 ? t('projects:files.noMatch') : t('review.nothing')}
        className="flex-1"
      >
        {({ path, count }) => (
          <div className="flex h-full items-center gap-2 pr-2 pl-3 text-sm">
            {count ? <Folder className="text-muted" /> : <FileText className="text-muted" />}
            <span title={path} className="flex-1 truncate">
              {path}
            </span>
            {count && <span className="text-xs text-muted">{t('projects:files.count', { count })}</span>}
            <HideButton id={id} path={path} kind={count ? 'directory' : 'file'} />
          </div>
        )}
      </VirtualList>
    </>
  );
}
