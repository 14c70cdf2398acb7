import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from './button.tsx';

interface DialogProps {
  title: string;
  description?: ReactNode;
  onClose: () => void;
  /** Runs on Enter in a field, and for a button of type `submit`. */
  onSubmit?: () => void;
  footer?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({
  title,
  description,
  onClose,
  onSubmit,
  footer,
  wide,
  children,
}: DialogProps): ReactNode {
  const { t } = useTranslation();
  // Without a form of its own, it can hold others.
  const Body = onSubmit ? 'form' : 'div';
  const [opener] = useState(document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        {/* Radix's own overlay adds a style element, which the content policy forbids. */}
        <div className="pointer-events-auto fixed inset-0 z-20 flex items-center justify-center bg-scrim p-6">
          <Radix.Content
            {...(description ? {} : { 'aria-describedby': undefined })}
            onInteractOutside={(event) => event.preventDefault()}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            className={clsx(
              'relative flex max-h-full w-full rounded-xl border bg-surface shadow-2xl outline-none',
              wide ? 'max-w-3xl' : 'max-w-lg',
            )}
          >
            <Body
              className="flex min-w-0 flex-1 flex-col"
              onSubmit={(event: SyntheticEvent) => {
                event.preventDefault();
                event.stopPropagation();
                onSubmit?.();
              }}
            >
              <div className="space-y-1 px-5 pt-5 pb-3">
                <Radix.Title className="pr-8 text-lg font-semibold wrap-anywhere">{title}</Radix.Title>
                {description && (
                  <Radix.Description className="text-sm wrap-anywhere text-muted">
                    {description}
                  </Radix.Description>
                )}
              </div>
              {children && (
                <div className="flex min-h-0 flex-col gap-4 overflow-y-auto px-5 pt-1 pb-5">{children}</div>
              )}
              {footer && (
                <div className="flex justify-end gap-2 rounded-b-xl border-t bg-sunken px-5 py-3">
                  {footer}
                </div>
              )}
            </Body>
            <IconButton label={t('close')} icon={X} onClick={onClose} className="absolute top-4.5 right-4" />
          </Radix.Content>
        </div>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface ConfirmProps extends Pick<DialogProps, 'title' | 'description' | 'onClose' | 'children'> {
  /** The verb, such as "Revoke". */
  action: string;
  danger?: boolean;
  onConfirm: () => void;
}

/** Asks before something that cannot be undone, and closes on either answer. */
export function Confirm({ action, danger, onConfirm, ...dialog }: ConfirmProps): ReactNode {
  const { t } = useTranslation();
  const confirm = (): void => {
    onConfirm();
    dialog.onClose();
  };
  const footer = (
    <>
      <Button onClick={dialog.onClose}>{t('cancel')}</Button>
      <Button variant={danger ? 'danger' : 'primary'} onClick={confirm}>
        {action}
      </Button>
    </>
  );
  return <Dialog {...dialog} footer={footer} />;
}
