import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '../../../main/ipc/types.ts';
import { ChoiceCards } from '../../components/choice-cards.tsx';
import { Locked } from '../../components/locked.tsx';
import { useSetting } from '../../lib/settings.ts';
import { DomainPanel } from '../domain/domain-panel.tsx';
import { SignedInNote } from '../domain/signed-in.tsx';
import { TailscalePanel } from '../routes/tailscale-panel.tsx';
import { TunnelPanel } from '../routes/tunnel-panel.tsx';

type Route = OutputOf<'settings:get'>['values']['route'];

const choices = ['none', 'tunnel', 'tailscale', 'domain'] as const;
type Choice = (typeof choices)[number];

/** What each route needs from the owner. */
const panels: Partial<Record<Choice, ComponentType>> = {
  tunnel: TunnelPanel,
  tailscale: TailscalePanel,
  domain: DomainPanel,
};

export function choiceOf(route: Route): Choice {
  return route === 'tailscale-serve' || route === 'tailscale-funnel' ? 'tailscale' : route;
}

export function RoutePicker(): ReactNode {
  const { t } = useTranslation('connect');
  const route = useSetting('route');
  const choice = route.value && choiceOf(route.value);
  const Panel = choice && panels[choice];
  return (
    <>
      <ChoiceCards
        label={t('route.label')}
        value={choice}
        options={choices.map((value) => ({
          value,
          label: t(`route.${value}.label`),
          description: t(`route.${value}.description`),
        }))}
        // Funnel opens Steward to the internet, so only its own confirmation turns it on.
        onChange={(picked) => route.set(picked === 'tailscale' ? 'tailscale-serve' : picked)}
        disabled={Boolean(route.lock)}
      />
      <Locked lock={route.lock} />
      <SignedInNote />
      {Panel && <Panel />}
    </>
  );
}
