import type { ReactElement, ReactNode } from 'react';
import { Trans, useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { ExternalLink } from '../../components/external-link.tsx';
import { useAction, useCall } from '../../lib/calls.ts';
import { formatAgo } from '../../lib/format.ts';
import { PasteField } from './paste-field.tsx';
import { RouteState } from './route-state.tsx';
import { TunnelClient } from './tunnel-client.tsx';

const platform = 'https://platform.openai.com/settings/organization';

export function TunnelPanel(): ReactNode {
  const { t } = useTranslation('routes');
  const tunnel = useCall('connect:tunnel').data;
  const forgetKey = useAction('tunnel:forget-key');
  if (!tunnel) return null;

  const { id, keyPlace, isClientChosen, lastRequestAt, locks } = tunnel;
  const linkTo = (page: string): Record<string, ReactElement> => ({
    page: <ExternalLink href={`${platform}/${page}`} />,
  });
  return (
    <div className="flex flex-col gap-4">
      <PasteField
        call="tunnel:set-id"
        label={t('id.label')}
        saved={id}
        placeholder="tunnel_…"
        hint={<Trans t={t} i18nKey="id.hint" components={linkTo('tunnels')} />}
        lock={locks.id}
      />
      <PasteField
        call="tunnel:set-key"
        label={t('key.label')}
        placeholder={keyPlace || locks.key ? '••••••••••••' : 'sk-…'}
        hint={<Trans t={t} i18nKey={`key.${keyPlace ?? 'hint'}`} components={linkTo('api-keys')} />}
        lock={locks.key}
      >
        {keyPlace && <Button onClick={() => forgetKey.mutate()}>{t('key.forget')}</Button>}
      </PasteField>
      <TunnelClient isChosen={isClientChosen} lock={locks.client} />
      <RouteState
        note={lastRequestAt ? t('lastRequest', { when: formatAgo(lastRequestAt) }) : t('noRequest')}
      />
    </div>
  );
}
