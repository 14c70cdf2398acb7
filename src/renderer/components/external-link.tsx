import type { MouseEvent, ReactNode } from 'react';
import { call } from '../lib/calls.ts';
import { toastError } from '../lib/toasts.ts';

/** Opens an `https:` address in the browser. Any other address is only text. */
export function ExternalLink({ href, children }: { href?: string; children?: ReactNode }): ReactNode {
  if (!href?.startsWith('https://')) return <span>{children}</span>;
  const open = (event: MouseEvent): void => {
    event.preventDefault();
    call('app:open-link', href).catch(toastError);
  };
  return (
    <a
      href={href}
      title={href}
      draggable={false}
      onClick={open}
      className="inline-block rounded-xs text-accent-ink underline underline-offset-2"
    >
      {children}
    </a>
  );
}
