import { FolderDown } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { addFolders } from '../screens/projects/add-folders.ts';

/** Takes folders that are dropped anywhere on the window. */
export function DropZone(): ReactNode {
  const { t } = useTranslation('projects');
  const [isDragging, setDragging] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const hover = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(true);
    };
    const drop = (event: DragEvent): void => {
      const paths = [...(event.dataTransfer?.files ?? [])].map((file) => window.steward.pathOf(file));
      setDragging(false);
      if (paths.length === 0) return;
      event.preventDefault();
      void addFolders(paths);
    };
    // Moving between elements also leaves one, but then names the next.
    const leave = (event: DragEvent): void => void (event.relatedTarget || setDragging(false));
    window.addEventListener('dragenter', hover, listening);
    window.addEventListener('dragover', hover, listening);
    window.addEventListener('dragleave', leave, listening);
    window.addEventListener('drop', drop, listening);
    return () => listening.abort();
  }, []);

  return (
    isDragging && (
      <div className="pointer-events-none fixed inset-0 z-40 flex bg-page/90 p-4">
        <div className="flex flex-1 flex-col items-center justify-center gap-1 rounded-2xl border-2 border-dashed border-accent bg-accent-soft">
          <FolderDown className="mb-2 size-10 text-accent-ink" />
          <p className="text-lg font-semibold">{t('drop.title')}</p>
          <p className="text-sm text-muted">{t('drop.description')}</p>
        </div>
      </div>
    )
  );
}
