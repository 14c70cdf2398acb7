import { CircleCheck, CircleDashed, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '../../../main/ipc/types.ts';
import { Notice } from '../../components/notice.tsx';
import { RouteProblem } from '../routes/route-problem.tsx';

type HopResult = OutputOf<'check:run'>['hops'][number];
type Finding = Extract<HopResult, { state: 'failed' }>['finding'];

const icons = {
  passed: <CircleCheck className="text-success" />,
  failed: <CircleX className="text-danger" />,
  skipped: <CircleDashed className="text-muted" />,
};

export function HopRow({ result }: { result: HopResult }): ReactNode {
  const { t } = useTranslation('check');
  return (
    <li className="flex flex-col gap-2 text-sm">
      <div className="flex items-center gap-2">
        {icons[result.state]}
        <span className="flex-1 font-medium">{t(`hops.${result.hop}`)}</span>
        <span className="text-muted">{t(`states.${result.state}`)}</span>
      </div>
      {result.state === 'failed' && <Explanation finding={result.finding} />}
    </li>
  );
}

function Explanation({ finding }: { finding: Finding }): ReactNode {
  const { t } = useTranslation('check');
  if (finding.code === 'route_problem') return <RouteProblem problem={finding.problem} />;
  return (
    <Notice tone="danger">
      {t(`findings.${finding.code}`)}
      {finding.detail && <p className="mt-1 font-mono text-xs">{finding.detail}</p>}
    </Notice>
  );
}
