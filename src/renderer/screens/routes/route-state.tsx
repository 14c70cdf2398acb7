import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusDot } from '../../components/status-dot.tsx';
import { useCall } from '../../lib/calls.ts';
import { LogButton } from './log-button.tsx';

/** The live state, beside the fields that change it: the status card may be out of sight. */
export function RouteState({ note }: { note?: string }): ReactNode {
  const { t } = useTranslation(['routes', 'common']);
  const connection = useCall('app:state').data?.connection;
  if (!connection) return null;
  const { state, problem } = connection;
  return (
    <div className="flex items-center gap-4 rounded-lg bg-sunken px-3 py-2 text-sm">
      <div role="status" className="min-w-0 flex-1">
        <p className="flex items-center gap-2 font-medium">
          <StatusDot state={state} />
          {problem ? t(`problems.${problem.code}.title`) : t(`common:status.${state}`)}
        </p>
        <p className="text-muted wrap-anywhere">{problem ? t(`problems.${problem.code}.remedy`) : note}</p>
      </div>
      <LogButton />
    </div>
  );
}
