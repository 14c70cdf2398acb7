import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card, Row, Section } from '../../components/page.tsx';
import { Select } from '../../components/select.tsx';
import { Switch } from '../../components/switch.tsx';
import { useAction, useCall } from '../../lib/calls.ts';
import { useSetting } from '../../lib/settings.ts';

export function GeneralSettings(): ReactNode {
  const { t } = useTranslation('settings');
  const language = useSetting('language');
  const launchesAtLogin = useCall('settings:launches-at-login').data ?? false;
  const launchAtLogin = useAction('settings:launch-at-login');
  const languages = [
    { value: 'system', label: t('systemLanguage') },
    { value: 'en', label: 'English' },
    { value: 'zh-CN', label: '简体中文' },
    { value: 'pt-BR', label: 'Português (Brasil)' },
  ] as const;
  return (
    <Section title={t('general')}>
      <Card>
        <Row title={t('launchAtLogin')} description={t('launchAtLoginDescription')}>
          <Switch label={t('launchAtLogin')} checked={launchesAtLogin} onChange={launchAtLogin.mutate} />
        </Row>
        <Row title={t('language')}>
          <Select
            hideLabel
            label={t('language')}
            value={language.value ?? 'system'}
            options={languages}
            onChange={language.set}
            className="w-48"
          />
        </Row>
      </Card>
    </Section>
  );
}
