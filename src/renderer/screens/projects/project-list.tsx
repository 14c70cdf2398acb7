import { ChevronRight, Folder, FolderX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { SearchField } from '../../components/field.tsx';
import { PathText } from '../../components/path-text.tsx';
import { ListButton, VirtualList } from '../../components/virtual-list.tsx';
import { useCall } from '../../lib/calls.ts';
import { matching } from '../../lib/matching.ts';
import { go } from '../../lib/place.ts';
import { BlockingBadge, ProjectCounts } from './project-counts.tsx';
import type { ListedProject } from './types.ts';

/** A shorter list is quicker to read than to filter. */
const fewestToFilter = 8;

export function ProjectList({ projects }: { projects: ListedProject[] }): ReactNode {
  const { t } = useTranslation(['projects', 'common']);
  const [filter, setFilter] = useState('');
  const counts = useCall('projects:counts').data;
  const shown = matching(projects, filter, ({ root }) => root);

  const row = ({ id, name, root, share, problem }: ListedProject): ReactNode => (
    <ListButton onClick={() => go({ screen: 'projects', params: { project: id } })}>
      {problem ? <FolderX className="size-5 text-danger" /> : <Folder className="size-5 text-accent-ink" />}
      <span className="min-w-0 flex-1">
        <span className="flex h-5 items-center gap-2">
          <span className="flex-1 truncate font-medium">{name}</span>
          {share === 'source' && <Badge tone="info">{t('level.source')}</Badge>}
          {problem ? (
            <Badge tone="danger">{t(`problems.${problem.code}.title`)}</Badge>
          ) : (
            <BlockingBadge counts={counts?.[id]} />
          )}
        </span>
        <span className="mt-0.5 flex gap-4 text-xs text-muted">
          <PathText path={root} className="flex-1" />
          {!problem && <ProjectCounts counts={counts?.[id]} />}
        </span>
      </span>
      <ChevronRight className="text-muted" />
    </ListButton>
  );

  return (
    <>
      {(filter || projects.length >= fewestToFilter) && (
        <SearchField label={t('filter')} value={filter} onChange={setFilter} />
      )}
      <VirtualList
        label={t('common:screens.projects')}
        items={shown}
        rowHeight={60}
        empty={t('noMatch')}
        framed
      >
        {row}
      </VirtualList>
    </>
  );
}
