import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../components/notice.tsx';
import { OutdatedTools } from '../discussions/outdated-tools.tsx';
import { Exclusions } from './exclusions.tsx';
import { LevelChoice } from './level-choice.tsx';
import { Permissions } from './permissions.tsx';
import { RecordFolders } from './record-folders.tsx';
import type { ProjectProps } from './types.ts';

export function SharingSettings({ project }: ProjectProps): ReactNode {
  const { t } = useTranslation('projects');
  return (
    <fieldset disabled={!project.isEditable} className="flex min-w-0 flex-col gap-6">
      {!project.isEditable && <Notice>{t('fixedList')}</Notice>}
      <OutdatedTools />
      <LevelChoice project={project} />
      <Permissions project={project} />
      <RecordFolders project={project} />
      <Exclusions project={project} />
    </fieldset>
  );
}
