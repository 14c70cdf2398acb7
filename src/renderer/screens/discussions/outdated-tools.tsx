import type { ReactNode } from 'react';
import { Trans, useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { ExternalLink } from '../../components/external-link.tsx';
import { Notice } from '../../components/notice.tsx';
import { useAction, useCall } from '../../lib/calls.ts';

/** Stays until each remote client has fetched the tool list again. Nothing while all are up to date. */
export function OutdatedTools(): ReactNode {
  const { t } = useTranslation(['discussions', 'common']);
  const { data: outdated = [] } = useCall('connect:outdated-tools');
  const dismiss = useAction('connect:dismiss-outdated-tools');
  if (outdated.length === 0) return null;
  return (
    <Notice
      tone="warning"
      title={t('outdated.title', { names: outdated.join(', ') })}
      action={
        <Button size="small" onClick={() => dismiss.mutate()}>
          {t('common:dismiss')}
        </Button>
      }
    >
      <Trans
        t={t}
        i18nKey="outdated.remedy"
        components={{ page: <ExternalLink href="https://chatgpt.com/plugins" /> }}
      />
    </Notice>
  );
}
