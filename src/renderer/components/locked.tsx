import { Lock as LockIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Lock } from '../lib/settings.ts';

/** Says where a setting that cannot be changed here comes from. Nothing when it can. */
export function Locked({ lock }: { lock: Lock | undefined }): ReactNode {
  const { t } = useTranslation();
  return (
    lock && (
      <span className="flex gap-1.5 pt-1 text-xs wrap-anywhere text-warning">
        <LockIcon className="mt-0.5 size-3" />
        {lock.file
          ? t('lockedByFile', { name: lock.name, file: lock.file })
          : t('lockedByEnvironment', { name: lock.name })}
      </span>
    )
  );
}
