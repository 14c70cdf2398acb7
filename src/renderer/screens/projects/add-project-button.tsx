import { FolderPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { pickFolders } from './add-folders.ts';

export function AddProjectButton(): ReactNode {
  const { t } = useTranslation('projects');
  return (
    <Button variant="primary" icon={FolderPlus} onClick={pickFolders}>
      {t('add')}
    </Button>
  );
}
