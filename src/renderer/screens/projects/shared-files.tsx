import { FileText, FileX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '../../components/empty-state.tsx';
import { SearchField } from '../../components/field.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { ListButton, VirtualList } from '../../components/virtual-list.tsx';
import { useCall } from '../../lib/calls.ts';
import { matching } from '../../lib/matching.ts';
import { VersionsButton } from '../discussions/versions-button.tsx';
import { FilePreview } from './file-preview.tsx';
import { HideButtons } from './hide-buttons.tsx';
import type { ProjectProps } from './types.ts';

/** Every file that a client can read, beside the text that it would get. */
export function SharedFiles({ project }: ProjectProps): ReactNode {
  const { t } = useTranslation('projects');
  return (
    <Loaded query={useCall('projects:files', project.id)}>
      {(paths) =>
        paths.length > 0 ? (
          <Browser project={project} paths={paths} />
        ) : (
          <EmptyState icon={FileX} title={t('files.emptyTitle')} description={t('files.emptyDescription')} />
        )
      }
    </Loaded>
  );
}

function Browser({ project, paths }: ProjectProps & { paths: string[] }): ReactNode {
  const { t } = useTranslation('projects');
  const [filter, setFilter] = useState('');
  const [picked, setPicked] = useState('');
  const shown = matching(paths, filter, (path) => path);
  const selected = paths.includes(picked) ? picked : shown[0];

  const row = (path: string): ReactNode => {
    const slash = path.lastIndexOf('/');
    return (
      <ListButton
        selected={path === selected}
        title={path}
        onClick={() => setPicked(path)}
        className="gap-2! px-3!"
      >
        <FileText className="text-muted" />
        <span className="min-w-0">
          <span className="block truncate">{path.slice(slash + 1)}</span>
          {slash > 0 && <span className="block truncate text-xs text-muted">{path.slice(0, slash)}</span>}
        </span>
      </ListButton>
    );
  };

  return (
    <div className="flex min-h-0 flex-1 overflow-hidden rounded-xl border bg-surface">
      <div className="flex w-2/5 max-w-72 shrink-0 flex-col border-r">
        <div className="border-b p-2">
          <SearchField label={t('files.filter')} value={filter} onChange={setFilter} />
        </div>
        <VirtualList
          label={t('tabs.files')}
          items={shown}
          rowHeight={48}
          empty={t('files.noMatch')}
          className="flex-1"
        >
          {row}
        </VirtualList>
        <p className="border-t px-3 py-1.5 text-xs text-muted">{t('files.count', { count: shown.length })}</p>
      </div>
      {selected && (
        <FilePreview key={selected} id={project.id} path={selected}>
          <VersionsButton projectId={project.id} path={selected} />
          {project.isEditable && <HideButtons id={project.id} path={selected} />}
        </FilePreview>
      )}
    </div>
  );
}
