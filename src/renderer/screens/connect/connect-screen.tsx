import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../components/page.tsx';
import { SharingProblem } from '../../components/sharing-problem.tsx';
import { ConnectionCheck } from '../check/connection-check.tsx';
import { OutdatedTools } from '../discussions/outdated-tools.tsx';
import { FirstRun } from './first-run.tsx';
import { LocalClients } from './local-clients.tsx';
import { StatusCard } from './status-card.tsx';

export function ConnectScreen(): ReactNode {
  const { t } = useTranslation(['connect', 'common']);
  return (
    <Page title={t('common:screens.connect')} description={t('description')}>
      <SharingProblem />
      <StatusCard />
      <OutdatedTools />
      <FirstRun />
      <LocalClients />
      <ConnectionCheck />
    </Page>
  );
}
