import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CallError } from '../lib/calls.ts';
import { type Tone, tones } from './badge.tsx';

const icons = {
  neutral: Info,
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

interface NoticeProps {
  tone?: Tone;
  title?: string;
  /** The button that mends it. */
  action?: ReactNode;
  children?: ReactNode;
}

export function Notice({ tone = 'info', title, action, children }: NoticeProps): ReactNode {
  const Icon = icons[tone];
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'note'}
      className={clsx(
        'flex shrink-0 flex-wrap items-center gap-y-2 rounded-lg px-3 py-2.5 text-sm',
        tones[tone],
      )}
    >
      <div className="flex min-w-0 flex-1 basis-72 gap-2.5">
        <Icon className="mt-0.5" />
        <div className="min-w-0 wrap-anywhere select-text">
          {title && <p className="font-semibold">{title}</p>}
          {children && <div className="text-ink">{children}</div>}
        </div>
      </div>
      {action && <div className="ml-6.5 flex flex-wrap gap-2">{action}</div>}
    </div>
  );
}

/** A failed call: its kind in the owner's language, then the cause and remedy. Nothing when there is none. */
export function ErrorNotice({ error }: { error: CallError | null }): ReactNode {
  const { t } = useTranslation();
  return (
    error && (
      <Notice tone="danger" title={t(`errors.${error.code ?? 'internal'}`)}>
        {error.message}
      </Notice>
    )
  );
}
