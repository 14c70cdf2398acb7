import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SearchField } from '../../components/field.tsx';
import { Select } from '../../components/select.tsx';
import { ListButton, VirtualList } from '../../components/virtual-list.tsx';
import { formatAgo } from '../../lib/format.ts';
import { DiscussionReader } from './discussion-reader.tsx';
import type { Discussion, Listing, ProjectFile, ProjectOption } from './types.ts';

export const noFilter = { typed: '', projectId: '' };

interface BrowserProps {
  listing: Listing;
  projects: ProjectOption[];
  filter: typeof noFilter;
  setFilter: (filter: typeof noFilter) => void;
  picked: ProjectFile | undefined;
  setPicked: (file: ProjectFile) => void;
}

export function DiscussionBrowser(props: BrowserProps): ReactNode {
  const { t } = useTranslation(['discussions', 'common']);
  const { listing, projects, filter, setFilter, picked, setPicked } = props;
  const { discussions, total, partial } = listing;
  const selected =
    discussions.find(({ projectId, path }) => projectId === picked?.projectId && path === picked.path) ??
    discussions[0];
  const count =
    total > discussions.length
      ? t('firstOf', { shown: discussions.length, total })
      : t('count', { count: total });

  const row = (discussion: Discussion): ReactNode => (
    <ListButton selected={discussion === selected} onClick={() => setPicked(discussion)} className="px-3!">
      <span className="min-w-0">
        <span className="block truncate font-medium">{discussion.topic}</span>
        <span className="block truncate text-xs text-muted">
          {discussion.project} · {formatAgo(discussion.modifiedMs)}
        </span>
      </span>
    </ListButton>
  );

  return (
    <div className="flex min-h-56 flex-1 overflow-hidden rounded-xl border bg-surface">
      <div className="flex w-2/5 max-w-72 shrink-0 flex-col border-r">
        <div className="flex flex-col gap-2 border-b p-2">
          <SearchField
            label={t('search')}
            value={filter.typed}
            onChange={(typed) => setFilter({ ...filter, typed })}
          />
          {projects.length > 1 && (
            <Select
              hideLabel
              label={t('project')}
              value={filter.projectId}
              onChange={(projectId) => setFilter({ ...filter, projectId })}
              options={[{ value: '', label: t('allProjects') }, ...projects]}
            />
          )}
        </div>
        <VirtualList
          label={t('common:screens.discussions')}
          items={discussions}
          rowHeight={52}
          empty={t('noMatch')}
          className="flex-1"
        >
          {row}
        </VirtualList>
        <p role="status" className="border-t px-3 py-1.5 text-xs text-muted">
          {partial ? t('partial') : count}
        </p>
      </div>
      {selected && <DiscussionReader key={selected.projectId + selected.path} discussion={selected} />}
    </div>
  );
}
