import type { OutputOf } from '../../main/ipc/types.ts';
import { type CallError, useAction, useCall } from './calls.ts';

type Shown = OutputOf<'settings:get'>;
type Values = Shown['values'];
export type Lock = NonNullable<Shown['locks'][keyof Values]>;

interface Setting<Value> {
  /** Undefined while it loads, and when an optional setting is unset. */
  value: Value | undefined;
  /** The variable that fixes the value, which then cannot be changed here. */
  lock: Lock | undefined;
  /** `null` returns to the default. */
  set(value: Value | null): void;
  error: CallError | null;
}

export function useSetting<Name extends keyof Values>(
  name: Name,
  options?: { inlineError?: boolean },
): Setting<Values[Name]> {
  const { data } = useCall('settings:get');
  const update = useAction('settings:update', options);
  return {
    value: data?.values[name],
    lock: data?.locks[name],
    set: (value) => update.mutate({ [name]: value }),
    error: update.error,
  };
}
