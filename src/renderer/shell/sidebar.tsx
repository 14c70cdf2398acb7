import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import icon from '../../../resources/icon.svg';
import { StatusDot } from '../components/status-dot.tsx';
import { useCall } from '../lib/calls.ts';
import { go, usePlace } from '../lib/place.ts';
import { screens } from './screens.ts';

export function Sidebar(): ReactNode {
  const { t } = useTranslation();
  const place = usePlace();
  const state = useCall('app:state').data?.connection.state;
  return (
    <nav
      aria-label={t('navigation')}
      className="flex w-48 shrink-0 flex-col gap-0.5 border-r bg-sidebar px-2.5 py-5"
    >
      <div className="mb-4 flex items-center gap-2 px-1">
        <img src={icon} alt="" draggable={false} className="size-10" />
        <div className="min-w-0">
          <p className="leading-tight font-semibold">Steward</p>
          {state && (
            <p aria-live="polite" className="flex items-center gap-1.5 text-xs text-muted">
              <StatusDot state={state} />
              {t(`status.${state}`)}
            </p>
          )}
        </div>
      </div>
      {screens.map(({ id, icon: Icon }) => (
        <button
          key={id}
          type="button"
          aria-current={id === place.screen ? 'page' : undefined}
          onClick={() => go({ screen: id })}
          className="group flex h-8.5 items-center gap-2.5 rounded-lg px-2.5 text-sm font-medium text-muted last:mt-auto hover:bg-hover focus-visible:outline-offset-0 aria-[current]:bg-selected aria-[current]:text-ink aria-[current]:shadow-xs"
        >
          <Icon className="group-aria-[current]:text-accent-ink" />
          {t(`screens.${id}`)}
        </button>
      ))}
    </nav>
  );
}
