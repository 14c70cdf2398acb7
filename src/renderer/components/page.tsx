import { clsx } from 'clsx';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from './button.tsx';

interface PageProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  onBack?: () => void;
  /** The content takes the window's height and scrolls by itself, as a long list does. */
  fill?: boolean;
  children: ReactNode;
}

export function Page({ title, description, actions, onBack, fill, children }: PageProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="relative h-full overflow-y-auto">
      <div
        className={clsx(
          'mx-auto flex max-w-5xl flex-col gap-5 px-7 pt-5 pb-6',
          fill ? 'h-full' : 'min-h-full',
        )}
      >
        <header>
          <div className="flex h-8 items-center gap-2">
            {onBack && <IconButton label={t('back')} icon={ArrowLeft} onClick={onBack} className="-ml-1.5" />}
            <h1 title={title} className="flex-1 truncate text-xl font-semibold tracking-tight">
              {title}
            </h1>
            {actions}
          </div>
          {description && <div className="mt-1 text-sm text-muted">{description}</div>}
        </header>
        {children}
      </div>
    </div>
  );
}

interface SectionProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Section({ title, description, actions, children }: SectionProps): ReactNode {
  return (
    <section aria-label={title} className="flex flex-col gap-2.5">
      <div className="flex items-center gap-4">
        <div className="min-w-0 flex-1">
          <h2 className="font-semibold">{title}</h2>
          {description && <p className="text-sm text-muted">{description}</p>}
        </div>
        {actions && <div className="flex shrink-0 gap-2">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

/** Holds `Row`s, with a line between them; or, when `padded`, anything. */
export function Card({
  padded,
  className,
  children,
}: {
  padded?: boolean;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      className={clsx(
        'rounded-xl border bg-surface',
        padded ? 'flex flex-col gap-3 p-4' : 'divide-y',
        className,
      )}
    >
      {children}
    </div>
  );
}

/** A setting or an item: words on the left, and its controls on the right. */
export function Row({
  title,
  description,
  children,
}: {
  title: ReactNode;
  description?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-2 px-4 py-3">
      <div className="min-w-0 flex-1 basis-52 text-sm wrap-anywhere">
        <div className="flex flex-wrap items-center gap-x-2 font-medium">{title}</div>
        {description && <div className="text-muted">{description}</div>}
      </div>
      {children && <div className="flex max-w-full items-center gap-2">{children}</div>}
    </div>
  );
}
