import { History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { useCall } from '../../lib/calls.ts';
import type { ProjectFile } from './types.ts';
import { VersionsDialog } from './versions-dialog.tsx';

/** Opens the earlier texts of a discussion or a memory note. Nothing for a file that has none. */
export function VersionsButton(file: ProjectFile): ReactNode {
  const { t } = useTranslation('discussions');
  const { data: versions = [] } = useCall('discussions:versions', file);
  const [isOpen, setOpen] = useState(false);
  const [newest] = versions;
  const label = t('versions.open', { count: versions.length });
  if (!newest && isOpen) setOpen(false);
  return (
    newest && (
      <>
        <Button
          variant="ghost"
          size="small"
          icon={History}
          aria-label={label}
          title={label}
          onClick={() => setOpen(true)}
        >
          {versions.length}
        </Button>
        {isOpen && (
          <VersionsDialog file={file} versions={versions} first={newest.id} onClose={() => setOpen(false)} />
        )}
      </>
    )
  );
}
