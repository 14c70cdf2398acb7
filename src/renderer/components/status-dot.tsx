import { clsx } from 'clsx';
import type { ReactNode } from 'react';

const colours = {
  stopped: 'bg-line-strong',
  connecting: 'bg-warning-fill',
  running: 'bg-success-fill',
  connected: 'bg-success-fill',
  problem: 'bg-danger-fill',
};

/** Always stands beside the state's name, so that colour is never the only sign. */
export function StatusDot({ state, large }: { state: keyof typeof colours; large?: boolean }): ReactNode {
  return <span className={clsx('shrink-0 rounded-full', large ? 'size-2.5' : 'size-2', colours[state])} />;
}
