import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { dismissToast, type Toast, toasts } from '../lib/toasts.ts';
import { Button, IconButton } from './button.tsx';

export function Toaster(): ReactNode {
  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed right-5 bottom-5 z-30 flex w-96 flex-col items-end gap-2"
    >
      {toasts.useValue().map((toast) => (
        <ToastCard key={toast.id} {...toast} />
      ))}
    </div>
  );
}

function ToastCard({ id, tone, title, detail, undo }: Toast): ReactNode {
  const { t } = useTranslation();
  const card = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // An error stays until it is dismissed, and so does whatever is being read.
    if (tone === 'danger') return;
    const timer = setInterval(
      () => card.current?.matches(':hover, :focus-within') || dismissToast(id),
      undo ? 20_000 : 4_000,
    );
    return () => clearInterval(timer);
  }, [id, tone, undo]);

  return (
    <div
      ref={card}
      role={tone === 'danger' ? 'alert' : 'status'}
      className="pointer-events-auto flex max-w-full items-start gap-2.5 rounded-lg border border-line-strong bg-surface py-2 pr-2 pl-3 text-sm shadow-lg"
    >
      {tone === 'danger' ? (
        <CircleAlert className="mt-1.5 text-danger" />
      ) : (
        <CircleCheck className="mt-1.5 text-success" />
      )}
      <div className="min-w-0 py-1 wrap-anywhere">
        <p className="font-medium">{title}</p>
        {detail && <p className="text-muted select-text">{detail}</p>}
      </div>
      {undo && (
        <Button
          size="small"
          onClick={() => {
            dismissToast(id);
            undo();
          }}
        >
          {t('undo')}
        </Button>
      )}
      <IconButton label={t('dismiss')} icon={X} onClick={() => dismissToast(id)} />
    </div>
  );
}
