import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Card, Row, Section } from '../../components/page.tsx';
import { useAction, useCall } from '../../lib/calls.ts';
import { EraseVersions } from '../discussions/erase-versions.tsx';
import { ImportSetup } from './import-setup.tsx';

export function Maintenance(): ReactNode {
  const { t } = useTranslation('settings');
  const version = useCall('app:state').data?.version ?? '';
  const openLogs = useAction('settings:open-logs');
  const quit = useAction('app:quit');
  const [isErasing, setErasing] = useState(false);
  return (
    <Section title={t('maintenance')}>
      <Card>
        <ImportSetup />
        <Row title={t('versions')} description={t('versionsDescription')}>
          <Button onClick={() => setErasing(true)}>{t('eraseVersions')}</Button>
        </Row>
        <Row title={t('logs')} description={t('logsDescription')}>
          <Button onClick={() => openLogs.mutate()}>{t('openLogs')}</Button>
        </Row>
        <Row title={t('version', { version })} description={t('quitDescription')}>
          <Button onClick={() => quit.mutate()}>{t('quit')}</Button>
        </Row>
      </Card>
      {isErasing && <EraseVersions onClose={() => setErasing(false)} />}
    </Section>
  );
}
