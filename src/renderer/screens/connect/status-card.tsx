import { Play, Power } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '../../../main/ipc/types.ts';
import { Button } from '../../components/button.tsx';
import { CopyField } from '../../components/copy.tsx';
import { Card } from '../../components/page.tsx';
import { StatusDot } from '../../components/status-dot.tsx';
import { useAction, useCall } from '../../lib/calls.ts';
import { RouteProblem } from '../routes/route-problem.tsx';

type Connection = OutputOf<'app:state'>['connection'];
type Summary = Connection['route'] | 'stopped' | 'connecting' | 'problem' | 'notListening' | 'nothingShared';

function summaryOf({ state, route, problem, sharingProblem }: Connection): Summary {
  if (state === 'running' || state === 'connected') return route;
  if (state !== 'problem') return state;
  if (sharingProblem) return 'nothingShared';
  return problem?.code === 'listener_failed' ? 'notListening' : 'problem';
}

export function StatusCard(): ReactNode {
  const { t } = useTranslation(['connect', 'common']);
  const connection = useCall('app:state').data?.connection;
  const setRunning = useAction('connect:set-running');
  if (!connection) return null;

  const { state, problem, sharingProblem, address } = connection;
  const isStopped = state === 'stopped';
  return (
    <Card padded>
      <div className="flex items-center gap-4">
        <div className="min-w-0 flex-1">
          <h2 className="flex items-center gap-2 text-lg font-semibold">
            <StatusDot state={state} large />
            {t(`common:status.${state}`)}
          </h2>
          <p className="text-sm text-muted">{t(`summary.${summaryOf(connection)}`)}</p>
        </div>
        <Button
          variant={isStopped ? 'primary' : 'secondary'}
          icon={isStopped ? Play : Power}
          busy={setRunning.isPending}
          onClick={() => setRunning.mutate(isStopped)}
        >
          {t(isStopped ? 'start' : 'stop')}
        </Button>
      </div>
      {problem && !sharingProblem && <RouteProblem problem={problem} />}
      <CopyField label={t(address.kind)} value={address.value} labelled />
    </Card>
  );
}
