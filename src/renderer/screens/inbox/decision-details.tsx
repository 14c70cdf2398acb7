import { CornerDownRight, History, type LucideIcon } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { Notice } from '../../components/notice.tsx';
import { ListButton } from '../../components/virtual-list.tsx';
import { useCall } from '../../lib/calls.ts';
import { Details, Passage } from './details.tsx';
import { StatusBadge } from './status-badge.tsx';
import type { Decision, DocumentAt } from './types.ts';

interface DecisionDetailsProps {
  at: DocumentAt;
  onOpen: (decision: DocumentAt) => void;
}

export function DecisionDetails({ at: { projectId, path }, onOpen }: DecisionDetailsProps): ReactNode {
  const { t } = useTranslation('inbox');
  const open = (event: MouseEvent, decision: Decision): void => {
    // The button is about to go, and the keyboard's place must not go with it.
    event.currentTarget.closest('section')?.focus();
    onOpen(decision);
  };
  const chain = (steps: Decision[], Icon: LucideIcon, current?: Decision): ReactNode =>
    steps.length > 0 && (
      <ol className="divide-y overflow-hidden rounded-lg border">
        {steps.map((step) => (
          <li key={step.path}>
            <ListButton onClick={(event) => open(event, step)} className="gap-2! px-2.5! py-2">
              <Icon className="text-muted" />
              <span className="min-w-0 flex-1">
                {step.title}
                <span className="mt-0.5 flex flex-wrap items-center justify-between gap-x-2 text-xs text-muted">
                  {step.id}
                  {step === current ? (
                    <Badge tone="success">{t('decisions.holds')}</Badge>
                  ) : (
                    <StatusBadge status={step.status} />
                  )}
                </span>
              </span>
            </ListButton>
          </li>
        ))}
      </ol>
    );
  return (
    <Loaded query={useCall('inbox:decision', { projectId, path })}>
      {(record) =>
        record ? (
          <Details key={projectId + path} of={record} badge={<StatusBadge status={record.status} />}>
            <Passage title={t('decisions.chain')}>
              {chain(record.successors, CornerDownRight, record.successors.at(-1))}
            </Passage>
            <Passage title={t('decisions.decision')}>{record.decision}</Passage>
            <Passage title={t('decisions.why')}>{record.why}</Passage>
            <Passage title={t('decisions.replaced')}>{chain(record.predecessors, History)}</Passage>
            <Passage title={t('decisions.stated')}>
              {record.statusText !== record.status && record.statusText}
            </Passage>
          </Details>
        ) : (
          <Notice tone="warning">{t('decisions.gone')}</Notice>
        )
      }
    </Loaded>
  );
}
