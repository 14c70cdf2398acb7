import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { ChoiceGroup } from './choice-group.tsx';
import type { ChoiceProps } from './select.tsx';

export function Segmented<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  return (
    <ChoiceGroup
      {...props}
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
    </ChoiceGroup>
  );
}
