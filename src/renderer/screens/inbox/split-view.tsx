import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { ListDetail } from '../../components/list-detail.tsx';
import { ListButton, VirtualList } from '../../components/virtual-list.tsx';

export const firstPage = 200;

interface SplitViewProps<Entry> {
  label: string;
  entries: readonly Entry[];
  total: number;
  onMore: () => void;
  note?: string;
  isSelected: (entry: Entry) => boolean;
  onSelect: (entry: Entry) => void;
  badge: (entry: Entry) => ReactNode;
  /** The selected entry's details. */
  children: ReactNode;
}

/** A list beside the details of one of its entries. */
export function SplitView<Entry extends { title: string; project: string }>(
  props: SplitViewProps<Entry>,
): ReactNode {
  const { label, entries, total, onMore, note, isSelected, onSelect, badge, children } = props;
  const { t } = useTranslation('inbox');
  const row = (entry: Entry): ReactNode => (
    <ListButton
      selected={isSelected(entry)}
      title={entry.title}
      onClick={() => onSelect(entry)}
      className="px-3!"
    >
      <span className="min-w-0 flex-1">
        <span className="block truncate font-medium">{entry.title}</span>
        <span className="mt-0.5 flex h-5 items-center justify-between gap-2">
          <span className="truncate text-xs text-muted">{entry.project}</span>
          {badge(entry)}
        </span>
      </span>
    </ListButton>
  );
  const list = (
    <VirtualList label={label} items={entries} rowHeight={60} empty="">
      {row}
    </VirtualList>
  );
  const more = entries.length < total && (
    <Button variant="ghost" size="small" onClick={onMore}>
      {t('more')}
    </Button>
  );
  const status = [t('shown', { shown: entries.length, total }), note].filter(Boolean).join(' · ');
  return (
    <ListDetail list={list} status={status} action={more}>
      {children}
    </ListDetail>
  );
}
