import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../components/page.tsx';
import { SharingProblem } from '../../components/sharing-problem.tsx';
import { ConnectionSettings } from './connection-settings.tsx';
import { FolderSettings } from './folder-settings.tsx';
import { GeneralSettings } from './general-settings.tsx';
import { Maintenance } from './maintenance.tsx';

export function SettingsScreen(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('screens.settings')}>
      <SharingProblem />
      <GeneralSettings />
      <ConnectionSettings />
      <FolderSettings />
      <Maintenance />
    </Page>
  );
}
