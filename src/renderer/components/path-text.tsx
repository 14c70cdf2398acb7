import { clsx } from 'clsx';
import type { ReactNode } from 'react';

/** A path on one line. If it is too long it loses its start, since the end tells more. */
export function PathText({ path, className }: { path: string; className?: string }): ReactNode {
  return (
    <span dir="rtl" title={path} className={clsx('block truncate text-left', className)}>
      <bdi dir="ltr">{path}</bdi>
    </span>
  );
}
