import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { useAction } from '../../lib/calls.ts';
import { ScopePicker } from './scope-picker.tsx';
import type { Grant, Overview } from './types.ts';

interface TunnelScopesProps extends Pick<Overview, 'scopes'> {
  grant: Grant;
  onClose: () => void;
}

/** The tunnel has no consent page, so its permissions are set here. */
export function TunnelScopes({ grant, scopes, onClose }: TunnelScopesProps): ReactNode {
  const { t } = useTranslation(['access', 'common']);
  const [chosen, setChosen] = useState(grant.scopes);
  const save = useAction('access:set-scopes', { onSuccess: onClose });
  const footer = (
    <>
      <Button onClick={onClose}>{t('common:cancel')}</Button>
      <Button type="submit" variant="primary" disabled={chosen.length === 0} busy={save.isPending}>
        {t('common:save')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t('tunnel.title')}
      description={t('tunnel.description')}
      footer={footer}
      onSubmit={() => save.mutate({ id: grant.id, scopes: chosen })}
      onClose={onClose}
    >
      <ScopePicker scopes={scopes} chosen={chosen} onChange={setChosen} />
    </Dialog>
  );
}
