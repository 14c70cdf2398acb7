import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { useAction, useCall } from '../../lib/calls.ts';

export function SettingsProblem(): ReactNode {
  const { t } = useTranslation('settings');
  const problem = useCall('settings:get').data?.problem;
  const reveal = useAction('settings:reveal-file');
  return (
    problem && (
      <Notice
        tone="danger"
        title={t('problem')}
        action={<Button onClick={() => reveal.mutate()}>{t('showFile')}</Button>}
      >
        {problem}
      </Notice>
    )
  );
}
