import { FileText, FileX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { EmptyState } from '../../components/empty-state.tsx';
import { SearchField } from '../../components/field.tsx';
import { ListDetail } from '../../components/list-detail.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { PathText } from '../../components/path-text.tsx';
import { ListButton, VirtualList } from '../../components/virtual-list.tsx';
import { useCall } from '../../lib/calls.ts';
import { matching } from '../../lib/matching.ts';
import { VersionsButton } from '../discussions/versions-button.tsx';
import { FilePreview } from './file-preview.tsx';
import { HideButtons } from './hide-buttons.tsx';
import type { ProjectProps } from './types.ts';

/** Every file that a client can read, beside the text that it would get. */
export function SharedFiles({ project, onConfigure }: ProjectProps & { onConfigure: () => void }): ReactNode {
  const { t } = useTranslation('projects');
  return (
    <Loaded query={useCall('projects:files', project.id)}>
      {(paths) =>
        paths.length > 0 ? (
          <Browser project={project} paths={paths} />
        ) : (
          <EmptyState icon={FileX} title={t('files.emptyTitle')} description={t('files.emptyDescription')}>
            <Button onClick={onConfigure}>{t('files.chooseFolder')}</Button>
          </EmptyState>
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
          {slash > 0 && <PathText path={path.slice(0, slash)} className="text-xs text-muted" />}
        </span>
      </ListButton>
    );
  };

  return (
    <ListDetail
      controls={<SearchField label={t('files.filter')} value={filter} onChange={setFilter} />}
      list={
        <VirtualList label={t('tabs.files')} items={shown} rowHeight={48} empty={t('files.noMatch')}>
          {row}
        </VirtualList>
      }
      status={t('files.count', { count: shown.length })}
    >
      {selected && (
        <FilePreview key={selected} id={project.id} path={selected}>
          <VersionsButton projectId={project.id} path={selected} />
          {project.isEditable && <HideButtons id={project.id} path={selected} />}
        </FilePreview>
      )}
    </ListDetail>
  );
}
