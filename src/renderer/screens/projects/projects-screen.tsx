import { FolderDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '../../components/empty-state.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { Notice } from '../../components/notice.tsx';
import { Page } from '../../components/page.tsx';
import { SharingProblem } from '../../components/sharing-problem.tsx';
import { useCall } from '../../lib/calls.ts';
import { usePlace } from '../../lib/place.ts';
import { AddProjectButton } from './add-project-button.tsx';
import { ProjectList } from './project-list.tsx';
import { ProjectPage } from './project-page.tsx';

/** The list, or with `params.project` one project's page. */
export function ProjectsScreen(): ReactNode {
  const id = usePlace().params?.project;
  const { data: project, isLoading } = useCall('projects:get', id ?? '', { enabled: Boolean(id) });
  if (isLoading) return null;
  return project ? <ProjectPage key={project.id} project={project} /> : <Overview />;
}

function Overview(): ReactNode {
  const { t } = useTranslation(['projects', 'common']);
  const list = useCall('projects:list');
  const canAddMore = list.data?.isEditable && list.data.projects.length > 0;
  return (
    <Page
      fill
      title={t('common:screens.projects')}
      description={t('description')}
      actions={canAddMore && <AddProjectButton />}
    >
      <SharingProblem>
        <Loaded query={list}>
          {({ isEditable, projects }) => (
            <>
              {!isEditable && <Notice>{t('fixedList')}</Notice>}
              {projects.length > 0 && <ProjectList projects={projects} />}
              {projects.length === 0 && (
                <div className="flex flex-1 rounded-2xl border-2 border-dashed">
                  <EmptyState icon={FolderDown} title={t('empty.title')} description={t('empty.description')}>
                    <AddProjectButton />
                  </EmptyState>
                </div>
              )}
            </>
          )}
        </Loaded>
      </SharingProblem>
    </Page>
  );
}
