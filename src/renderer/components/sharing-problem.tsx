import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction, useCall } from '../lib/calls.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

/** Says that a faulty settings or projects file stops all sharing. While none does, it shows `children`. */
export function SharingProblem({ children }: { children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const problem = useCall('app:state').data?.connection.sharingProblem;
  const reveal = useAction('app:reveal-faulty-file');
  if (!problem) return children;
  return (
    <Notice
      tone="danger"
      title={t('nothingShared')}
      action={<Button onClick={() => reveal.mutate()}>{t('showFile')}</Button>}
    >
      {problem}
    </Notice>
  );
}
