import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '../../../main/ipc/types.ts';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { Markdown } from '../../components/markdown.tsx';
import { ErrorNotice } from '../../components/notice.tsx';
import { ScrollRegion } from '../../components/scroll-region.tsx';
import { Segmented } from '../../components/segmented.tsx';
import { Select } from '../../components/select.tsx';
import { useAction, useCall } from '../../lib/calls.ts';
import { formatBytes, formatMoment } from '../../lib/format.ts';
import { toast } from '../../lib/toasts.ts';
import { Changes } from './changes.tsx';
import { EraseVersions } from './erase-versions.tsx';
import type { ProjectFile } from './types.ts';

interface VersionsProps {
  file: ProjectFile;
  /** Newest first. */
  versions: OutputOf<'discussions:versions'>;
  first: number;
  onClose: () => void;
}

const views = ['changes', 'text'] as const;

export function VersionsDialog({ file, versions, first, onClose }: VersionsProps): ReactNode {
  const { t } = useTranslation('discussions');
  const [id, setId] = useState(first);
  const [view, setView] = useState<(typeof views)[number]>('changes');
  const [isErasing, setErasing] = useState(false);
  const texts = useCall('discussions:compare', { ...file, id });
  const restore = useAction('discussions:restore', {
    inlineError: true,
    onSuccess: () => {
      toast(t('versions.restored'), { detail: t('versions.restoredDetail') });
      onClose();
    },
  });
  const options = versions.map((version, at) => ({
    value: String(version.id),
    label: t('versions.option', {
      number: versions.length - at,
      when: formatMoment(version.at),
      size: formatBytes(version.size),
    }),
  }));
  const footer = (
    <>
      <Button className="mr-auto" onClick={() => setErasing(true)}>
        {t('erase.file')}
      </Button>
      <Button variant="primary" busy={restore.isPending} onClick={() => restore.mutate({ ...file, id })}>
        {t('versions.restore')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('versions.title')} description={file.path} footer={footer} onClose={onClose}>
      <div className="flex items-center gap-3">
        <Select
          hideLabel
          className="flex-1"
          label={t('versions.version')}
          value={String(id)}
          options={options}
          onChange={(value) => setId(Number(value))}
        />
        <Segmented
          label={t('versions.show')}
          value={view}
          onChange={setView}
          options={views.map((value) => ({ value, label: t(`versions.${value}`) }))}
        />
      </div>
      <ErrorNotice error={restore.error} />
      <ScrollRegion label={t(`versions.${view}`)} className="h-96 rounded-lg border p-3">
        <Loaded query={texts}>
          {(both) => (view === 'text' ? <Markdown text={both.earlier} /> : <Changes {...both} />)}
        </Loaded>
      </ScrollRegion>
      {isErasing && <EraseVersions file={file} onClose={() => setErasing(false)} />}
    </Dialog>
  );
}
