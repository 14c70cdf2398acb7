import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { CopyField } from '../../components/copy.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { TextField } from '../../components/field.tsx';
import { Notice } from '../../components/notice.tsx';
import { Checkbox } from '../../components/switch.tsx';
import { useAction } from '../../lib/calls.ts';
import { ProjectPicker } from './project-picker.tsx';
import { ScopePicker } from './scope-picker.tsx';
import type { Overview } from './types.ts';

export function TokenDialog({
  scopes,
  onClose,
}: Pick<Overview, 'scopes'> & { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['access', 'common', 'connect']);
  const [name, setName] = useState('');
  const [chosen, setChosen] = useState(scopes.flatMap(({ scope, isOn }) => (isOn ? scope : [])));
  const [projectIds, setProjectIds] = useState<string[] | null>(null);
  const [remote, setRemote] = useState(false);
  const create = useAction('access:create-token');

  if (create.data) {
    return (
      <Dialog
        key="made"
        title={name}
        onClose={onClose}
        footer={<Button onClick={onClose}>{t('common:done')}</Button>}
      >
        <Notice tone="warning">{t('connect:clients.tokenOnce')}</Notice>
        <CopyField label={t('connect:clients.token')} value={create.data.token} />
        <p className="text-sm text-muted">{t('token.howToSend')}</p>
        <CopyField label="URL" value={create.data.url} />
      </Dialog>
    );
  }

  const isComplete = name.trim() !== '' && chosen.length > 0 && projectIds?.length !== 0;
  const footer = (
    <>
      <Button onClick={onClose}>{t('common:cancel')}</Button>
      <Button type="submit" variant="primary" disabled={!isComplete} busy={create.isPending}>
        {t('token.submit')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t('token.create')}
      footer={footer}
      onSubmit={() => create.mutate({ name, scopes: chosen, projectIds, remote })}
      onClose={onClose}
    >
      <TextField
        label={t('token.name')}
        hint={t('token.nameHint')}
        maxLength={100}
        value={name}
        onChange={setName}
      />
      <ScopePicker scopes={scopes} chosen={chosen} onChange={setChosen} />
      <ProjectPicker chosen={projectIds} onChange={setProjectIds} />
      <Checkbox
        label={t('token.remote')}
        description={t('token.remoteDescription')}
        checked={remote}
        onChange={setRemote}
      />
    </Dialog>
  );
}
