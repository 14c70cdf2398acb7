import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Card, Row, Section } from '../../components/page.tsx';
import { useAction, useCall } from '../../lib/calls.ts';
import { ImportSetup } from './import-setup.tsx';

export function Maintenance(): ReactNode {
  const { t } = useTranslation('settings');
  const version = useCall('app:state').data?.version ?? '';
  const openLogs = useAction('settings:open-logs');
  const quit = useAction('app:quit');
  return (
    <Section title={t('maintenance')}>
      <Card>
        <ImportSetup />
        <Row title={t('logs')} description={t('logsDescription')}>
          <Button onClick={() => openLogs.mutate()}>{t('openLogs')}</Button>
        </Row>
        <Row title={t('version', { version })} description={t('quitDescription')}>
          <Button onClick={() => quit.mutate()}>{t('quit')}</Button>
        </Row>
      </Card>
    </Section>
  );
}
