import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../components/dialog.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Notice } from '../components/notice.tsx';
import { useCall } from '../lib/calls.ts';
import { createStore } from '../lib/store.ts';
import { FilePreview } from '../screens/projects/file-preview.tsx';

export const citedLink = createStore<string | null>(null);

/** Any web page can open such a link, so it shows one shared document and offers no action. */
export function Citation(): ReactNode {
  const { t } = useTranslation('projects');
  const link = citedLink.useValue();
  const cited = useCall('projects:cited', link ?? '', { enabled: link !== null });
  if (link === null) return null;
  return (
    <Dialog wide title={t('citation')} description={cited.data?.name} onClose={() => citedLink.set(null)}>
      <Loaded query={cited}>
        {(document) =>
          document ? (
            <div className="flex min-h-0 rounded-lg border">
              <FilePreview key={link} id={document.id} path={document.path} />
            </div>
          ) : (
            <Notice tone="warning">{t('citationMissing')}</Notice>
          )
        }
      </Loaded>
    </Dialog>
  );
}
