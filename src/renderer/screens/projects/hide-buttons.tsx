import { EyeOff, FolderX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { InputOf } from '../../../main/ipc/types.ts';
import { IconButton } from '../../components/button.tsx';
import { useAction } from '../../lib/calls.ts';
import { toast } from '../../lib/toasts.ts';

export function HideButton({ label, ...target }: InputOf<'source:hide'> & { label?: string }): ReactNode {
  const { t } = useTranslation('source');
  const show = useAction('projects:stop-excluding');
  const hide = useAction('source:hide', {
    onSuccess: (pattern, { id, path }) =>
      toast(t('hide.done', { path }), { undo: () => show.mutate({ id, pattern }) }),
  });
  return (
    <IconButton
      label={label ?? t(`hide.${target.kind}`, { path: target.path })}
      icon={target.kind === 'file' ? EyeOff : FolderX}
      onClick={() => hide.mutate(target)}
    />
  );
}

/** One for a file, and one for the folder that it is in. */
export function HideButtons({ id, path }: { id: string; path: string }): ReactNode {
  const { t } = useTranslation('source');
  const slash = path.lastIndexOf('/');
  return (
    <>
      <HideButton id={id} path={path} kind="file" label={t('hide.thisFile')} />
      {slash > 0 && <HideButton id={id} path={path.slice(0, slash)} kind="directory" />}
    </>
  );
}
