import { FileText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { ScrollRegion } from '../../components/scroll-region.tsx';
import { FilePreview } from '../projects/file-preview.tsx';
import type { DocumentAt } from './types.ts';

export function DetailsPane({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('inbox');
  return (
    <ScrollRegion label={t('details')} className="flex min-w-0 flex-1 flex-col gap-4 p-4">
      {children}
    </ScrollRegion>
  );
}

interface DetailsProps {
  of: DocumentAt & { id: string; title: string; project: string; date?: string | null };
  badge: ReactNode;
  children: ReactNode;
}

/** An open item or a decision, with the way to its whole document. */
export function Details({
  of: { id, title, project, date, projectId, path },
  badge,
  children,
}: DetailsProps): ReactNode {
  const { t, i18n } = useTranslation('inbox');
  const [isReading, setReading] = useState(false);
  const day =
    date && new Date(date).toLocaleDateString(i18n.language, { dateStyle: 'medium', timeZone: 'UTC' });
  return (
    <>
      <div className="wrap-anywhere select-text">
        <h2 className="font-semibold">{title}</h2>
        <p className="mt-1.5 flex flex-wrap items-center gap-2 text-xs text-muted">
          {badge}
          {[project, id, day].filter(Boolean).join(' · ')}
        </p>
      </div>
      {children}
      <Button icon={FileText} className="self-start" onClick={() => setReading(true)}>
        {t('readDocument')}
      </Button>
      {isReading && (
        <Dialog wide title={project} onClose={() => setReading(false)}>
          <div className="flex min-h-0 rounded-lg border">
            <FilePreview id={projectId} path={path} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Nothing when the record says nothing. */
export function Passage({ title, children }: { title: string; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <div>
      <h3 className="mb-1 text-xs font-medium text-muted">{title}</h3>
      <div className="text-sm wrap-anywhere select-text">{children}</div>
    </div>
  );
}
