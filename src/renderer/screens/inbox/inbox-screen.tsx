import { Inbox } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '../../components/empty-state.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { Page } from '../../components/page.tsx';
import { Segmented } from '../../components/segmented.tsx';
import { Select } from '../../components/select.tsx';
import { SharingProblem } from '../../components/sharing-problem.tsx';
import { useCall } from '../../lib/calls.ts';
import { AddProjectButton } from '../projects/add-project-button.tsx';
import type { ListedProject } from '../projects/types.ts';
import { Decisions } from './decisions.tsx';
import { OpenItems } from './open-items.tsx';

const tabs = ['items', 'decisions'] as const;

export function InboxScreen(): ReactNode {
  const { t } = useTranslation(['inbox', 'common']);
  return (
    <Page fill title={t('common:screens.inbox')} description={t('description')}>
      <SharingProblem>
        <Loaded query={useCall('projects:list')}>
          {({ projects }) =>
            projects.length > 0 ? (
              <Lists projects={projects} />
            ) : (
              <EmptyState
                icon={Inbox}
                title={t('noProjects.title')}
                description={t('noProjects.description')}
              >
                <AddProjectButton />
              </EmptyState>
            )
          }
        </Loaded>
      </SharingProblem>
    </Page>
  );
}

function Lists({ projects }: { projects: ListedProject[] }): ReactNode {
  const { t } = useTranslation('inbox');
  const [tab, setTab] = useState<(typeof tabs)[number]>('items');
  const [picked, setPicked] = useState('');
  const project = projects.find(({ id }) => id === picked)?.id;
  const List = tab === 'items' ? OpenItems : Decisions;
  const choices = [
    { value: '', label: t('allProjects') },
    ...projects.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <div className="flex min-h-0 flex-1 flex-col gap-3">
      <div className="flex justify-between gap-2">
        <Segmented
          label={t('tabs.label')}
          value={tab}
          onChange={setTab}
          options={tabs.map((value) => ({ value, label: t(`tabs.${value}`) }))}
        />
        {projects.length > 1 && (
          <Select
            hideLabel
            label={t('project')}
            value={project ?? ''}
            onChange={setPicked}
            options={choices}
            className="w-48"
          />
        )}
      </div>
      <List project={project} />
    </div>
  );
}
