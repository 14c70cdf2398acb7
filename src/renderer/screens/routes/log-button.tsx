import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { CopyButton } from '../../components/copy.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { ScrollRegion } from '../../components/scroll-region.tsx';
import { useCall } from '../../lib/calls.ts';

export function LogButton(): ReactNode {
  const { t } = useTranslation('routes');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        {t('log.show')}
      </Button>
      {isOpen && <LogDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function LogDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('routes');
  const text = useCall('route:log').data?.join('\n') ?? '';
  return (
    <Dialog
      wide
      title={t('log.title')}
      description={t('log.description')}
      onClose={onClose}
      footer={<CopyButton label={t('log.title')} value={text} />}
    >
      {/* A reversed column stays scrolled to its newest line. */}
      <ScrollRegion
        label={t('log.title')}
        className="flex h-64 flex-col-reverse rounded-lg border bg-sunken p-3"
      >
        <pre className="mb-auto text-xs leading-5 whitespace-pre-wrap wrap-anywhere select-text">
          {text || t('log.empty')}
        </pre>
      </ScrollRegion>
    </Dialog>
  );
}
