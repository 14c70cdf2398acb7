import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CopyField } from '../../components/copy.tsx';
import { Segmented } from '../../components/segmented.tsx';
import { useCall } from '../../lib/calls.ts';
import { type ProxyName, proxies, proxyExample } from './proxy-examples.ts';
import { PublicUrlField } from './public-url-field.tsx';

export function DomainPanel(): ReactNode {
  const { t } = useTranslation('domain');
  const [proxy, setProxy] = useState<ProxyName>('Caddy');
  const addresses = useCall('domain:addresses').data;
  return (
    <div className="flex flex-col gap-3">
      <PublicUrlField />
      {addresses?.publicUrl && (
        <>
          <Segmented
            label={t('proxy')}
            value={proxy}
            onChange={setProxy}
            options={proxies.map((value) => ({ value, label: value }))}
          />
          <p className="text-sm text-muted">{t(`where.${proxy}`)}</p>
          <CopyField
            label={t('configuration')}
            value={proxyExample(proxy, new URL(addresses.publicUrl), new URL(addresses.localUrl))}
          />
        </>
      )}
    </div>
  );
}
