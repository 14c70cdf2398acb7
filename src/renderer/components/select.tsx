import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { controlStyle, Field } from './field.tsx';

/** One of several values, as a select, a segmented control or a list of cards offers it. */
export interface ChoiceProps<Value extends string, Extra = unknown> {
  label: string;
  value: Value | undefined;
  options: readonly ({ value: Value; label: string } & Extra)[];
  onChange: (value: Value) => void;
  disabled?: boolean;
}

export function choose<Value extends string>(
  { options, onChange }: ChoiceProps<Value>,
  picked: string,
): void {
  const option = options.find(({ value }) => value === picked);
  if (option) onChange(option.value);
}

/** The system's own menu, which stays quick with a thousand options. */
export function Select<Value extends string>(
  props: ChoiceProps<Value> & { hideLabel?: boolean; hint?: ReactNode; className?: string },
): ReactNode {
  const { label, hideLabel, hint, className, value, options, disabled } = props;
  return (
    <Field {...{ label, hideLabel, hint, className }}>
      {(control) => (
        <div className="relative">
          <select
            {...control}
            value={value}
            disabled={disabled}
            onChange={(event) => choose(props, event.target.value)}
            className={clsx(controlStyle, 'h-8 w-full appearance-none truncate pr-8 pl-2.5')}
          >
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown className="pointer-events-none absolute top-2 right-2 text-muted" />
        </div>
      )}
    </Field>
  );
}
