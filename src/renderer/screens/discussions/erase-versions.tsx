import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Confirm } from '../../components/dialog.tsx';
import { useAction } from '../../lib/calls.ts';
import { toast } from '../../lib/toasts.ts';
import type { ProjectFile } from './types.ts';

/** Asks before it erases the versions of one file, or without one all of them. */
export function EraseVersions({ file, onClose }: { file?: ProjectFile; onClose: () => void }): ReactNode {
  const { t } = useTranslation('discussions');
  const erase = useAction('discussions:erase-versions', { onSuccess: () => toast(t('erase.done')) });
  return (
    <Confirm
      danger
      title={t(file ? 'erase.fileTitle' : 'erase.allTitle')}
      description={t('erase.description')}
      action={t('erase.action')}
      onConfirm={() => erase.mutate(file)}
      onClose={onClose}
    />
  );
}
