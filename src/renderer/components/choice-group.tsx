import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { type ChoiceProps, choose } from './select.tsx';

/** Arrow keys only move the focus, so passing over an option never switches anything on. */
export function ChoiceGroup<Value extends string>(
  props: ChoiceProps<Value> & { className: string; children: ReactNode },
): ReactNode {
  const { label, value = '', disabled, className, children } = props;
  return (
    <ToggleGroup.Root
      type="single"
      role="radiogroup"
      aria-label={label}
      onValueChange={(picked) => choose(props, picked)}
      {...{ value, disabled, className }}
    >
      {children}
    </ToggleGroup.Root>
  );
}
