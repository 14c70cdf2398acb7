import { ScrollText, SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '../../components/empty-state.tsx';
import { SearchField } from '../../components/field.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { Select } from '../../components/select.tsx';
import { useCall } from '../../lib/calls.ts';
import { useSettled } from '../../lib/settled.ts';
import { DecisionDetails } from './decision-details.tsx';
import { DetailsPane } from './details.tsx';
import { Gaps } from './gaps.tsx';
import { firstPage, SplitView } from './split-view.tsx';
import { StatusBadge, statuses } from './status-badge.tsx';
import type { Decision, DocumentAt, ListProps } from './types.ts';

export function Decisions({ project }: ListProps): ReactNode {
  const { t } = useTranslation('inbox');
  const [typed, setTyped] = useState('');
  const [status, setStatus] = useState<Decision['status'] | ''>('');
  const filter = { project, query: useSettled(typed).trim(), status: status || undefined };
  // The selection and the length belong to one search; the next starts again at its best match.
  const search = JSON.stringify(filter);
  const [view, setView] = useState<{ search: string; limit: number; picked?: DocumentAt }>();
  const { limit, picked } = view?.search === search ? view : { limit: firstPage, picked: undefined };
  const pick = (picked: DocumentAt): void => setView({ search, limit, picked });
  const found = useCall('inbox:decisions', { ...filter, limit }, { keepPrevious: true });

  const choices = [
    { value: '' as const, label: t('decisions.anyStatus') },
    ...statuses.map((value) => ({ value, label: t(`status.${value}`) })),
  ];
  const empty =
    filter.query || status ? (
      <EmptyState
        icon={SearchX}
        title={t('decisions.noMatchTitle')}
        description={t('decisions.noMatchDescription')}
      />
    ) : (
      <EmptyState
        icon={ScrollText}
        title={t('decisions.noneTitle')}
        description={t('decisions.noneDescription')}
      />
    );
  return (
    <>
      <div className="flex gap-2">
        <SearchField label={t('decisions.search')} value={typed} onChange={setTyped} className="flex-1" />
        <Select
          hideLabel
          label={t('decisions.status')}
          value={status}
          onChange={setStatus}
          options={choices}
          className="w-48"
        />
      </div>
      <Loaded query={found}>
        {({ decisions, total, partial, gaps }) => {
          const selected = picked ?? decisions[0];
          return (
            <>
              <Gaps gaps={gaps} />
              {selected && total > 0 ? (
                <SplitView
                  label={t('tabs.decisions')}
                  entries={decisions}
                  total={total}
                  note={partial ? t('decisions.partial') : undefined}
                  onMore={() => setView({ search, picked, limit: limit * 2 })}
                  isSelected={({ projectId, path }) =>
                    projectId === selected.projectId && path === selected.path
                  }
                  onSelect={pick}
                  badge={({ status }) => status !== 'unknown' && <StatusBadge status={status} />}
                >
                  <DetailsPane>
                    <DecisionDetails at={selected} onOpen={pick} />
                  </DetailsPane>
                </SplitView>
              ) : (
                empty
              )}
            </>
          );
        }}
      </Loaded>
    </>
  );
}
