import { CircleCheck, Inbox } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { EmptyState } from '../../components/empty-state.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { useCall } from '../../lib/calls.ts';
import { Details, DetailsPane, Passage } from './details.tsx';
import { Gaps } from './gaps.tsx';
import { firstPage, SplitView } from './split-view.tsx';
import type { Item, ListProps } from './types.ts';

function keyOf({ projectId, path, id }: Item): string {
  return `${projectId}/${path}#${id}`;
}

export function OpenItems({ project }: ListProps): ReactNode {
  const { t } = useTranslation('inbox');
  const [limit, setLimit] = useState(firstPage);
  const [picked, setPicked] = useState('');
  const badge = ({ blocking }: Item): ReactNode =>
    blocking && <Badge tone="warning">{t('items.blocking')}</Badge>;
  return (
    <Loaded query={useCall('inbox:items', { project, limit }, { keepPrevious: true })}>
      {({ items, total, gaps }) => {
        const selected = items.find((item) => keyOf(item) === picked) ?? items[0];
        return (
          <>
            <Gaps gaps={gaps} />
            {selected ? (
              <SplitView
                label={t('tabs.items')}
                entries={items}
                total={total}
                onMore={() => setLimit(limit * 2)}
                isSelected={(item) => item === selected}
                onSelect={(item) => setPicked(keyOf(item))}
                badge={badge}
              >
                <DetailsPane key={keyOf(selected)}>
                  <Details of={selected} badge={badge(selected)}>
                    <Passage title={t('items.needed')}>{selected.decisionNeeded}</Passage>
                  </Details>
                </DetailsPane>
              </SplitView>
            ) : (
              <EmptyState
                icon={gaps.length > 0 ? Inbox : CircleCheck}
                title={t(gaps.length > 0 ? 'items.noneKnownTitle' : 'items.noneTitle')}
                description={t('items.noneDescription')}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
