import { FolderOpen, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { Button, IconButton } from '../../components/button.tsx';
import { Page } from '../../components/page.tsx';
import { PathText } from '../../components/path-text.tsx';
import { Segmented } from '../../components/segmented.tsx';
import { useAction, useCall } from '../../lib/calls.ts';
import { go, usePlace } from '../../lib/place.ts';
import { toast } from '../../lib/toasts.ts';
import { BlockingBadge, ProjectCounts } from './project-counts.tsx';
import { ProjectProblem } from './project-problem.tsx';
import { SuggestedFolder } from './record-folders.tsx';
import { SharedFiles } from './shared-files.tsx';
import { SharingSettings } from './sharing-settings.tsx';
import { SourceReview } from './source-review.tsx';
import type { ProjectProps } from './types.ts';

const tabs = ['files', 'sharing'] as const;
const skillNames = {
  'oppen-project-steward': 'Project Steward',
  'stepwise-r-project': 'Stepwise R',
  oppencouncil: 'OppenCouncil',
};

/** The parameter `review` opens the dialog that shares the source. */
export function ProjectPage({ project }: ProjectProps): ReactNode {
  const { t } = useTranslation('projects');
  const [tab, setTab] = useState<(typeof tabs)[number]>('files');
  const isReviewing = usePlace().params?.review !== undefined;
  const counts = useCall('projects:counts').data?.[project.id];
  const reveal = useAction('projects:reveal');
  const restore = useAction('projects:restore');
  const remove = useAction('projects:remove', {
    onSuccess: (removed) => {
      go({ screen: 'projects' });
      toast(t('removed', { name: project.name }), {
        detail: t('removedDetail'),
        undo: () => restore.mutate(removed),
      });
    },
  });

  const { id, name, root, layout, share, problem } = project;
  const version = layout?.version === 'legacy-layout' ? `(${t('olderLayout')})` : layout?.version;
  const description = (
    <>
      <PathText path={root} className="select-text" />
      {layout && (
        <div className="mt-2 flex flex-wrap items-center gap-2">
          <Badge>{layout.skill === 'plain' ? t('plain') : `${skillNames[layout.skill]} ${version}`}</Badge>
          <Badge tone={share === 'source' ? 'info' : 'neutral'}>{t(`level.${share}`)}</Badge>
          <BlockingBadge counts={counts} />
          <ProjectCounts counts={counts} />
        </div>
      )}
    </>
  );
  const actions = (
    <>
      {!problem && (
        <IconButton
          label={t('reveal')}
          icon={FolderOpen}
          variant="secondary"
          size="normal"
          onClick={() => reveal.mutate(id)}
        />
      )}
      <Button
        icon={Trash2}
        disabled={!project.isEditable}
        busy={remove.isPending}
        onClick={() => remove.mutate(id)}
      >
        {t('remove')}
      </Button>
    </>
  );

  const showsFiles = tab === 'files' && !problem;
  return (
    <Page
      fill={showsFiles}
      title={name}
      description={description}
      actions={actions}
      onBack={() => go({ screen: 'projects' })}
    >
      {problem ? (
        <ProjectProblem id={id} problem={problem} />
      ) : (
        <Segmented
          label={t('tabs.label')}
          value={tab}
          onChange={setTab}
          options={tabs.map((value) => ({ value, label: t(`tabs.${value}`) }))}
        />
      )}
      <SuggestedFolder project={project} />
      {showsFiles ? (
        <SharedFiles project={project} onConfigure={() => setTab('sharing')} />
      ) : (
        <SharingSettings project={project} />
      )}
      {isReviewing && !problem && (
        <SourceReview project={project} onClose={() => go({ screen: 'projects', params: { project: id } })} />
      )}
    </Page>
  );
}
