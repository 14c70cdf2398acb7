import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Notice } from '../../components/notice.tsx';
import { ListButton, VirtualList } from '../../components/virtual-list.tsx';
import { go } from '../../lib/place.ts';
import type { Gap } from './types.ts';

/** The projects that cannot tell, so that a short list is never taken for the whole. */
export function Gaps({ gaps }: { gaps: Gap[] }): ReactNode {
  const { t } = useTranslation('inbox');
  const [isOpen, setOpen] = useState(false);
  if (gaps.length === 0) return null;

  const row = ({ projectId, project, code, path }: Gap): ReactNode => {
    const reason = t(`gaps.${code}`, { path });
    return (
      <ListButton title={reason} onClick={() => go({ screen: 'projects', params: { project: projectId } })}>
        <span className="min-w-0">
          <span className="block truncate font-medium">{project}</span>
          <span className="block truncate text-xs text-muted">{reason}</span>
        </span>
      </ListButton>
    );
  };
  const seeWhy = (
    <Button size="small" className="-my-1" onClick={() => setOpen(true)}>
      {t('gaps.why')}
    </Button>
  );
  return (
    <>
      <Notice tone="neutral" action={seeWhy}>
        {t('gaps.count', { count: gaps.length })}
      </Notice>
      {isOpen && (
        <Dialog title={t('gaps.title')} onClose={() => setOpen(false)}>
          <VirtualList label={t('gaps.title')} items={gaps} rowHeight={54} empty="" framed>
            {row}
          </VirtualList>
        </Dialog>
      )}
    </>
  );
}
