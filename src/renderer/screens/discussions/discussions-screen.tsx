import { ClipboardPaste, FolderOpen, MessagesSquare } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '../../../main/ipc/types.ts';
import { Button } from '../../components/button.tsx';
import { EmptyState } from '../../components/empty-state.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { Page } from '../../components/page.tsx';
import { SharingProblem } from '../../components/sharing-problem.tsx';
import { useCall } from '../../lib/calls.ts';
import { go, usePlace } from '../../lib/place.ts';
import { useSettled } from '../../lib/settled.ts';
import { AddProjectButton } from '../projects/add-project-button.tsx';
import { DiscussionBrowser, noFilter } from './discussion-browser.tsx';
import { ModeSwitch } from './mode-switch.tsx';
import { OutdatedTools } from './outdated-tools.tsx';
import { SaveDialog } from './save-dialog.tsx';
import { SkippedFiles } from './skipped-files.tsx';
import type { ProjectFile, ProjectOption } from './types.ts';

/** The parameter `draft` opens the dialog that saves that text. */
export function DiscussionsScreen(): ReactNode {
  const { t } = useTranslation(['discussions', 'common']);
  const draft = usePlace().params?.draft;
  const projects = useCall('discussions:projects');
  const options = useMemo(() => optionsOf(projects.data ?? []), [projects.data]);
  const [filter, setFilter] = useState(noFilter);
  const [picked, setPicked] = useState<ProjectFile>();
  const projectId = options.find(({ value }) => value === filter.projectId)?.value;
  const query = useSettled(filter.typed.trim());
  const hasProjects = options.length > 0;
  const list = useCall(
    'discussions:list',
    { projectId, query },
    { keepPrevious: true, enabled: hasProjects },
  );
  const isUnfiltered = !filter.typed && !query && !projectId && !list.isPlaceholderData;

  const saveButton = (
    <Button
      variant="primary"
      icon={ClipboardPaste}
      onClick={() => go({ screen: 'discussions', params: { draft: '' } })}
    >
      {t('save.open')}
    </Button>
  );
  const discussions = (
    <Loaded query={list}>
      {(listing) => (
        <>
          <SkippedFiles listing={listing} />
          {listing.total === 0 && isUnfiltered ? (
            <EmptyState icon={MessagesSquare} title={t('empty.title')} description={t('empty.description')} />
          ) : (
            <DiscussionBrowser {...{ listing, filter, setFilter, picked, setPicked }} projects={options} />
          )}
        </>
      )}
    </Loaded>
  );
  const noProjects = (
    <EmptyState icon={FolderOpen} title={t('noProject.title')} description={t('noProject.description')}>
      <AddProjectButton />
    </EmptyState>
  );

  return (
    <Page
      fill
      title={t('common:screens.discussions')}
      description={t('description')}
      actions={hasProjects && saveButton}
    >
      <ModeSwitch />
      <OutdatedTools />
      <SharingProblem>
        <Loaded query={projects}>{() => (hasProjects ? discussions : noProjects)}</Loaded>
      </SharingProblem>
      {draft !== undefined && hasProjects && (
        <SaveDialog
          key={draft}
          draft={draft}
          projects={options}
          suggested={projectId ?? list.data?.discussions[0]?.projectId}
          onSaved={(file) => {
            setFilter(noFilter);
            setPicked(file);
          }}
          onClose={() => go({ screen: 'discussions' })}
        />
      )}
    </Page>
  );
}

/** Projects with one name are told apart by their folders. */
function optionsOf(projects: OutputOf<'discussions:projects'>): ProjectOption[] {
  const counts = new Map<string, number>();
  for (const { name } of projects) counts.set(name, (counts.get(name) ?? 0) + 1);
  return projects.map(({ id, name, root }) => ({ value: id, label: counts.get(name) === 1 ? name : root }));
}
