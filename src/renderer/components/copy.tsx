import { clsx } from 'clsx';
import { Check, Copy } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '../lib/calls.ts';
import { toastError } from '../lib/toasts.ts';
import { Button } from './button.tsx';

interface CopyProps {
  /** What is copied, such as "Local URL". */
  label: string;
  value: string;
}

export function CopyButton({ label, value }: CopyProps): ReactNode {
  const { t } = useTranslation();
  const [isCopied, setCopied] = useState(false);

  useEffect(() => {
    if (!isCopied) return;
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [isCopied]);

  return (
    <Button
      size="small"
      icon={isCopied ? Check : Copy}
      aria-label={t('copyNamed', { name: label })}
      onClick={() => call('app:copy', value).then(() => setCopied(true), toastError)}
    >
      <span aria-live="polite">{t(isCopied ? 'copied' : 'copy')}</span>
    </Button>
  );
}

interface CopyFieldProps extends CopyProps {
  /** What stands in for a secret value. */
  shown?: string;
  /** Shows the label before the value. */
  labelled?: boolean;
  /** Further buttons. */
  children?: ReactNode;
}

/** A value, or a block of configuration, with its copy button. */
export function CopyField({ label, value, shown = value, labelled, children }: CopyFieldProps): ReactNode {
  const isBlock = shown.includes('\n');
  return (
    <figure
      aria-label={label}
      className={clsx(
        'flex gap-2 rounded-lg border bg-sunken p-1.5 pl-3',
        isBlock ? 'items-start' : 'items-center',
      )}
    >
      {labelled && <figcaption className="mr-1 shrink-0 text-sm text-muted">{label}</figcaption>}
      <code
        className={clsx(
          'min-w-0 flex-1 whitespace-pre-wrap wrap-anywhere',
          isBlock ? 'py-1.5 text-xs leading-5' : 'text-sm',
        )}
      >
        {shown}
      </code>
      {children}
      <CopyButton label={label} value={value} />
    </figure>
  );
}
