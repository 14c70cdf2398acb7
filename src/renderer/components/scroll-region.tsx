import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

/** Scrolls by itself, by keyboard too. */
export function ScrollRegion({
  label,
  className,
  ...rest
}: ComponentProps<'section'> & { label: string }): ReactNode {
  const style = clsx('relative min-h-0 overflow-y-auto focus-visible:-outline-offset-2', className);
  // biome-ignore lint/a11y/noNoninteractiveTabindex: only what has the focus scrolls with the arrow keys
  return <section aria-label={label} tabIndex={0} className={style} {...rest} />;
}
