import { clsx } from 'clsx';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

const variants = {
  primary: 'bg-accent text-white shadow-xs hover:brightness-110',
  secondary: 'border border-line-strong bg-surface text-ink shadow-xs hover:bg-sunken',
  ghost: 'text-muted hover:bg-hover hover:text-ink',
  danger: 'bg-danger-fill text-white shadow-xs hover:brightness-110',
};

interface ButtonProps extends ComponentProps<'button'> {
  variant?: keyof typeof variants;
  size?: 'small' | 'normal';
  icon?: LucideIcon;
  /** Shows a spinner and ignores clicks, but keeps the keyboard's focus. */
  busy?: boolean;
}

export function Button({
  variant = 'secondary',
  size = 'normal',
  icon: Icon,
  busy,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps): ReactNode {
  const isSmall = size === 'small';
  return (
    <button
      type="button"
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      className={clsx(
        'inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md text-sm font-medium whitespace-nowrap disabled:pointer-events-none disabled:opacity-50',
        isSmall ? 'h-7' : 'h-8',
        children ? (isSmall ? 'px-2.5' : 'px-3') : 'aspect-square',
        variants[variant],
        className,
      )}
      {...rest}
    >
      {busy ? <LoaderCircle className="animate-spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { label: string; icon: LucideIcon }): ReactNode {
  return <Button variant="ghost" size="small" aria-label={label} title={label} {...rest} />;
}
