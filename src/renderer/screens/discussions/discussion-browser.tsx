import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SearchField } from '../../components/field.tsx';
import { ListDetail } from '../../components/list-detail.tsx';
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

  const controls = (
    <>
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
    </>
  );
  const list = (
    <VirtualList
      label={t('common:screens.discussions')}
      items={discussions}
      rowHeight={52}
      empty={t('noMatch')}
    >
      {row}
    </VirtualList>
  );
  return (
    <ListDetail controls={controls} list={list} status={partial ? t('partial') : count}>
      {selected && <DiscussionReader key={selected.projectId + selected.path} discussion={selected} />}
    </ListDetail>
  );
}
