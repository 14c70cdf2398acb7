import { clsx } from 'clsx';
import { Search } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';

export const controlStyle =
  'rounded-md border border-line-strong bg-surface text-sm text-ink placeholder:text-muted focus-visible:-outline-offset-1 disabled:bg-sunken disabled:text-muted aria-invalid:border-danger aria-invalid:outline-danger';

interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string | null;
  className?: string;
}

interface ControlProps {
  id: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

/** Ties a label, a hint and an error to the control that `children` draws. */
export function Field({
  label,
  hideLabel,
  hint,
  error,
  className,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={clsx('relative flex min-w-0 flex-col gap-1.5', className)}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'text-sm font-medium'}>
        {label}
      </label>
      {children({ id, 'aria-describedby': `${id}-note`, 'aria-invalid': Boolean(error) })}
      <p
        id={`${id}-note`}
        role={error ? 'alert' : undefined}
        className={clsx('text-xs wrap-anywhere empty:hidden', error ? 'text-danger' : 'text-muted')}
      >
        {error || hint}
      </p>
    </div>
  );
}

type TextProps<Tag extends 'input' | 'textarea'> = FieldProps &
  Omit<ComponentProps<Tag>, 'onChange'> & { onChange: (value: string) => void; mono?: boolean };

export function TextField(props: TextProps<'input'>): ReactNode {
  const { label, hideLabel, hint, error, className, onChange, mono, ...rest } = props;
  const style = clsx(controlStyle, 'h-8 w-full px-2.5', mono && 'font-mono');
  return (
    <Field {...props}>
      {(control) => (
        <input {...control} {...rest} onChange={(event) => onChange(event.target.value)} className={style} />
      )}
    </Field>
  );
}

export function TextArea(props: TextProps<'textarea'>): ReactNode {
  const { label, hideLabel, hint, error, className, onChange, mono, ...rest } = props;
  const style = clsx(controlStyle, 'w-full resize-none px-2.5 py-2', mono && 'font-mono');
  return (
    <Field {...props}>
      {(control) => (
        <textarea
          rows={4}
          {...control}
          {...rest}
          onChange={(event) => onChange(event.target.value)}
          className={style}
        />
      )}
    </Field>
  );
}

interface SearchFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  className?: string;
}

export function SearchField({ label, value, onChange, className }: SearchFieldProps): ReactNode {
  return (
    <div className={clsx('relative min-w-0', className)}>
      <Search className="pointer-events-none absolute top-2 left-2.5 text-muted" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className={clsx(controlStyle, 'h-8 w-full pr-2 pl-8')}
      />
    </div>
  );
}
