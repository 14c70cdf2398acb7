import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { ChoiceGroup } from './choice-group.tsx';
import type { ChoiceProps } from './select.tsx';

/** A choice whose options each need a sentence. */
export function ChoiceCards<Value extends string>(
  props: ChoiceProps<Value, { description: string }>,
): ReactNode {
  return (
    <ChoiceGroup {...props} className="divide-y overflow-hidden rounded-lg border">
      {props.options.map(({ value, label, description }) => (
        <ToggleGroup.Item
          key={value}
          value={value}
          className="group flex w-full gap-3 px-3 py-2.5 text-left hover:bg-hover focus-visible:-outline-offset-2 disabled:opacity-60 aria-checked:bg-accent-soft"
        >
          <span className="mt-0.5 size-4 shrink-0 rounded-full border border-line-strong bg-surface group-aria-checked:border-5 group-aria-checked:border-accent group-aria-checked:bg-white" />
          <span className="text-sm">
            <span className="block font-medium">{label}</span>
            <span className="block text-muted">{description}</span>
          </span>
        </ToggleGroup.Item>
      ))}
    </ChoiceGroup>
  );
}
