import type { ReactNode } from 'react';
import { Trans, useTranslation } from 'react-i18next';
import { CopyField } from '../../components/copy.tsx';
import { ExternalLink } from '../../components/external-link.tsx';
import { useCall } from '../../lib/calls.ts';

export function ChatGptStep(): ReactNode {
  const { t } = useTranslation('connect');
  const address = useCall('app:state').data?.connection.address;
  if (!address?.isForChatGpt) return <p className="text-muted">{t('chatgpt.needsRoute')}</p>;
  return (
    <ol className="list-decimal space-y-2 pl-4 marker:text-muted">
      <li>
        <Trans
          t={t}
          i18nKey="chatgpt.open"
          components={{ page: <ExternalLink href="https://chatgpt.com/plugins" /> }}
        />
      </li>
      <li className="space-y-2">
        <p>{t(address.kind === 'tunnelId' ? 'chatgpt.pasteTunnel' : 'chatgpt.pasteUrl')}</p>
        <CopyField label={t(address.kind)} value={address.value} />
      </li>
      <li>{t('chatgpt.ask')}</li>
    </ol>
  );
}
