import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { type ChoiceProps, choose } from './select.tsx';

/** Arrow keys only move the focus, so passing over an option never switches anything on. */
export function Segmented<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  return (
    <ToggleGroup.Root
      type="single"
      role="radiogroup"
      aria-label={props.label}
      value={props.value ?? ''}
      disabled={props.disabled}
      onValueChange={(picked) => choose(props, picked)}
      className="inline-flex w-fit max-w-full shrink-0 flex-wrap gap-0.5 rounded-lg bg-hover p-0.5"
    >
      {props.options.map(({ value, label }) => (
        <ToggleGroup.Item
          key={value}
          value={value}
          className="h-7 rounded-md px-3 text-sm font-medium whitespace-nowrap text-muted hover:text-ink focus-visible:outline-offset-0 disabled:opacity-60 aria-checked:bg-raised aria-checked:text-ink aria-checked:shadow-sm"
        >
          {label}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
