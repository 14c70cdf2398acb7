import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Segmented } from '../../components/segmented.tsx';
import { useSetting } from '../../lib/settings.ts';
import { FunnelConfirm } from './funnel-confirm.tsx';
import { RouteState } from './route-state.tsx';

const modes = ['tailscale-serve', 'tailscale-funnel'] as const;

export function TailscalePanel(): ReactNode {
  const { t } = useTranslation('routes');
  const route = useSetting('route');
  const [isAsking, setAsking] = useState(false);
  const mode = route.value === 'tailscale-funnel' ? route.value : 'tailscale-serve';
  return (
    <div className="flex flex-col gap-4">
      <div className="flex flex-col gap-1.5">
        <Segmented
          label={t('reach')}
          value={mode}
          options={modes.map((value) => ({ value, label: t(`${value}.label`) }))}
          onChange={(picked) => (picked === 'tailscale-funnel' ? setAsking(true) : route.set(picked))}
          disabled={Boolean(route.lock)}
        />
        <p className="text-xs text-muted">{t(`${mode}.description`)}</p>
      </div>
      <RouteState />
      {isAsking && (
        <FunnelConfirm onConfirm={() => route.set('tailscale-funnel')} onClose={() => setAsking(false)} />
      )}
    </div>
  );
}
