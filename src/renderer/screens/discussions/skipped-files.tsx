import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Notice } from '../../components/notice.tsx';
import { ScrollRegion } from '../../components/scroll-region.tsx';
import type { Listing } from './types.ts';

export function SkippedFiles({ listing: { skipped, skippedCount } }: { listing: Listing }): ReactNode {
  const { t } = useTranslation('discussions');
  const [isOpen, setOpen] = useState(false);
  if (skipped.length === 0) return null;
  const title = t('skipped.title', { count: skippedCount });
  const why = (
    <Button size="small" onClick={() => setOpen(true)}>
      {t('skipped.why')}
    </Button>
  );
  return (
    <>
      <Notice tone="warning" title={title} action={why} />
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <ScrollRegion label={title} className="space-y-2 text-sm wrap-anywhere select-text">
            {[...new Set(skipped)].map((reason) => (
              <p key={reason}>{reason}</p>
            ))}
          </ScrollRegion>
        </Dialog>
      )}
    </>
  );
}
