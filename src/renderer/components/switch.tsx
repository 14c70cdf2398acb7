import { Switch as Radix } from 'radix-ui';
import type { ReactNode } from 'react';

interface ToggleProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

/** Takes effect at once. Its label is for screen readers; a `Row` around it shows one. */
export function Switch({ label, checked, onChange, disabled }: ToggleProps): ReactNode {
  return (
    <Radix.Root
      aria-label={label}
      checked={checked}
      onCheckedChange={onChange}
      disabled={disabled}
      className="h-5 w-9 shrink-0 rounded-full bg-line-strong p-0.5 motion-safe:transition-colors disabled:opacity-50 aria-checked:bg-accent"
    >
      <Radix.Thumb className="block size-4 rounded-full bg-white shadow-sm motion-safe:transition-transform data-[state=checked]:translate-x-4" />
    </Radix.Root>
  );
}

export function Checkbox({
  label,
  description,
  checked,
  onChange,
  disabled,
}: ToggleProps & { description?: ReactNode }): ReactNode {
  return (
    <label className="flex min-w-0 gap-2.5 py-1 text-sm">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
        className="mt-0.5 size-4 shrink-0 accent-accent"
      />
      <span className="min-w-0 wrap-anywhere">
        {label}
        {description && <span className="block text-xs text-muted">{description}</span>}
      </span>
    </label>
  );
}
