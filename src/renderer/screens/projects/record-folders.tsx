import { FolderPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Confirm } from '../../components/dialog.tsx';
import { Notice } from '../../components/notice.tsx';
import { Card, Section } from '../../components/page.tsx';
import { RemovableRow } from '../../components/removable-row.tsx';
import { useAction, useCall } from '../../lib/calls.ts';
import type { ProjectProps } from './types.ts';

export function RecordFolders({ project: { id, entry, problem } }: ProjectProps): ReactNode {
  const { t } = useTranslation('records');
  const usual = useCall('records:folders', id).data?.usual ?? [];
  const added = [...new Set(entry.records)];
  const [asksForWhole, setAsksForWhole] = useState(false);
  const change = useAction('records:share');
  const share = (folder: string, shared = true): void => change.mutate({ id, folder, shared });
  const pick = useAction('records:pick', {
    onSuccess: (folder) => (folder === '.' ? setAsksForWhole(true) : folder && share(folder)),
  });
  const add = (
    <Button icon={FolderPlus} disabled={problem !== null} onClick={() => pick.mutate(id)}>
      {t('folders.add')}
    </Button>
  );
  return (
    <Section title={t('folders.title')} description={t('folders.description')} actions={add}>
      <Card>
        {usual.map((folder) => (
          <div key={folder} className="flex items-center justify-between gap-3 px-4 py-3 text-xs">
            <code>{folder}</code>
            <span className="text-muted">{t('folders.usual')}</span>
          </div>
        ))}
        {added.map((folder) => (
          <RemovableRow
            key={folder}
            text={folder}
            removeLabel={t('folders.remove', { folder })}
            onRemove={() => share(folder, false)}
          />
        ))}
        {usual.length + added.length === 0 && (
          <p className="px-4 py-3 text-sm text-muted">{t('folders.none')}</p>
        )}
      </Card>
      {asksForWhole && (
        <Confirm
          title={t('folders.wholeTitle')}
          description={t('folders.wholeDescription')}
          action={t('folders.shareIt')}
          onConfirm={() => share('.')}
          onClose={() => setAsksForWhole(false)}
        />
      )}
    </Section>
  );
}

/** The next folder that the project's own files name. It stays private until the owner shares it. */
export function SuggestedFolder({ project: { id, isEditable } }: ProjectProps): ReactNode {
  const { t } = useTranslation('records');
  const [suggestion] = useCall('records:folders', id).data?.suggested ?? [];
  const share = useAction('records:share');
  if (!suggestion || !isEditable) return null;
  const { folder, namedBy } = suggestion;
  const action = (
    <Button
      size="small"
      aria-label={t('folders.share', { folder })}
      onClick={() => share.mutate({ id, folder, shared: true })}
    >
      {t('folders.shareIt')}
    </Button>
  );
  return <Notice action={action}>{t('folders.suggested', { folder, namedBy })}</Notice>;
}
