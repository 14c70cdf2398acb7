import { useVirtualizer } from '@tanstack/react-virtual';
import { clsx } from 'clsx';
import { type ComponentProps, type KeyboardEvent, type ReactNode, useRef } from 'react';
import { ScrollRegion } from './scroll-region.tsx';

interface VirtualListProps<Item> {
  label: string;
  items: readonly Item[];
  /** Every row is this many pixels high. */
  rowHeight: number;
  /** What to say when there are no items. */
  empty: string;
  /** Draws a card around the list. */
  framed?: boolean;
  className?: string;
  children: (item: Item) => ReactNode;
}

/** Draws only the rows in view. It fills a flex column, such as a `Page` with `fill`. */
export function VirtualList<Item>({
  label,
  items,
  rowHeight,
  empty,
  framed,
  className,
  children,
}: VirtualListProps<Item>): ReactNode {
  const count = items.length;
  const scroller = useRef<HTMLElement>(null);
  const rows = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 8,
  });
  return (
    <ScrollRegion
      ref={scroller}
      label={label}
      onKeyDown={moveFocus}
      className={clsx(framed && 'rounded-xl border bg-surface', className)}
    >
      {count === 0 && <p className="p-6 text-center text-sm text-muted">{empty}</p>}
      <ul className="relative" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          <li
            key={index}
            aria-posinset={index + 1}
            aria-setsize={count}
            className={clsx('absolute inset-x-0', index > 0 && 'border-t')}
            style={{ top: start, height: rowHeight }}
          >
            {items[index] !== undefined && children(items[index])}
          </li>
        ))}
      </ul>
    </ScrollRegion>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const row = document.activeElement?.closest('li');
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
  const control = next?.querySelector<HTMLElement>('button, input');
  if (!control) return;
  event.preventDefault();
  control.focus();
}

/** A row that opens something. */
export function ListButton({
  selected,
  className,
  ...rest
}: ComponentProps<'button'> & { selected?: boolean }): ReactNode {
  return (
    <button
      type="button"
      aria-current={selected}
      className={clsx(
        'flex size-full items-center gap-3 px-4 text-left text-sm focus-visible:-outline-offset-2',
        selected ? 'bg-accent-soft' : 'hover:bg-hover',
        className,
      )}
      {...rest}
    />
  );
}
