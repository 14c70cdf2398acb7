import type { ReactNode } from 'react';

interface ListDetailProps {
  /** Above the list, such as its filter. */
  controls?: ReactNode;
  list: ReactNode;
  /** Below the list: how many it holds. */
  status: string;
  /** Beside the status. */
  action?: ReactNode;
  /** The selected item. */
  children: ReactNode;
}

/** A list beside what is selected in it. It fills a `Page` with `fill`. */
export function ListDetail({ controls, list, status, action, children }: ListDetailProps): ReactNode {
  return (
    <div className="flex min-h-56 flex-1 overflow-hidden rounded-xl border bg-surface">
      <div className="flex w-2/5 max-w-80 shrink-0 flex-col border-r">
        {controls && <div className="flex flex-col gap-2 border-b p-2">{controls}</div>}
        <div className="flex min-h-0 flex-1 flex-col *:flex-1">{list}</div>
        <div className="flex min-h-8 shrink-0 items-center justify-between gap-2 border-t pr-0.5 pl-3">
          <p role="status" title={status} className="truncate text-xs text-muted">
            {status}
          </p>
          {action}
        </div>
      </div>
      {children}
    </div>
  );
}
