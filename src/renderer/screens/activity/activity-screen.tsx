import { Activity, Download, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Confirm } from '../../components/dialog.tsx';
import { EmptyState } from '../../components/empty-state.tsx';
import { SearchField } from '../../components/field.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { Page } from '../../components/page.tsx';
import { Select } from '../../components/select.tsx';
import { VirtualList } from '../../components/virtual-list.tsx';
import { useAction } from '../../lib/calls.ts';
import { useSettled } from '../../lib/settled.ts';
import { toast } from '../../lib/toasts.ts';
import { ActivityDetails } from './activity-details.tsx';
import { ActivityRow } from './activity-row.tsx';
import { type Request, usePageAround } from './pages.ts';

const outcomes = ['all', 'read', 'wrote', 'refused', 'failed'] as const;

export function ActivityScreen(): ReactNode {
  const { t } = useTranslation(['activity', 'common']);
  const [typed, setTyped] = useState('');
  const [outcome, setOutcome] = useState<(typeof outcomes)[number]>('all');
  const [opened, setOpened] = useState<Request>();
  const [isClearing, setClearing] = useState(false);
  const filter = { text: useSettled(typed.trim()), outcome: outcome === 'all' ? undefined : outcome };
  const newest = usePageAround(0, filter);
  const total = newest.data?.total ?? 0;
  const positions = useMemo(() => Array.from({ length: total }, (_, position) => position), [total]);
  const clear = useAction('activity:clear');
  const save = useAction('activity:export', {
    onSuccess: (file) => file && toast(t('exported'), { detail: file }),
  });

  const isEmpty = total === 0 && !typed && !filter.text && !filter.outcome && !newest.isPlaceholderData;
  const actions = !isEmpty && (
    <>
      <Button
        icon={Download}
        disabled={total === 0}
        busy={save.isPending}
        onClick={() => save.mutate(filter)}
      >
        {t('export')}
      </Button>
      <Button icon={Trash2} onClick={() => setClearing(true)}>
        {t('clear')}
      </Button>
    </>
  );
  const list = (
    <>
      <div className="flex items-center gap-2">
        <SearchField label={t('filter')} value={typed} onChange={setTyped} className="flex-1" />
        <Select
          hideLabel
          label={t('show')}
          value={outcome}
          onChange={setOutcome}
          options={outcomes.map((value) => ({
            value,
            label: t(value === 'all' ? 'all' : `outcomes.${value}`),
          }))}
        />
      </div>
      <VirtualList
        framed
        label={t('common:screens.activity')}
        items={positions}
        rowHeight={54}
        empty={t('noMatch')}
      >
        {(position) => <ActivityRow position={position} filter={filter} onOpen={setOpened} />}
      </VirtualList>
      <p className="-mt-3 -mb-2 text-xs text-muted">{t('count', { count: total })}</p>
    </>
  );

  return (
    <Page fill title={t('common:screens.activity')} description={t('description')} actions={actions}>
      <Loaded query={newest}>
        {() =>
          isEmpty ? (
            <EmptyState icon={Activity} title={t('empty.title')} description={t('empty.description')} />
          ) : (
            list
          )
        }
      </Loaded>
      {opened && <ActivityDetails request={opened} onClose={() => setOpened(undefined)} />}
      {isClearing && (
        <Confirm
          danger
          title={t('clearTitle')}
          description={t('clearDescription')}
          action={t('clear')}
          onConfirm={() => clear.mutate()}
          onClose={() => setClearing(false)}
        />
      )}
    </Page>
  );
}
