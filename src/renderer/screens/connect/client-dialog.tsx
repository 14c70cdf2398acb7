import { KeyRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { InputOf } from '../../../main/ipc/types.ts';
import { Button } from '../../components/button.tsx';
import { CopyField } from '../../components/copy.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { Notice } from '../../components/notice.tsx';
import { Segmented } from '../../components/segmented.tsx';
import { useAction, useCall } from '../../lib/calls.ts';

export interface Client {
  id: InputOf<'connect:stdio-configuration'>;
  name: string;
}

const methods = ['stdio', 'http'] as const;

export function ClientDialog({ client, onClose }: { client: Client; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['connect', 'common']);
  const [method, setMethod] = useState<(typeof methods)[number]>(client.id === 'other' ? 'http' : 'stdio');
  const stdio = useCall('connect:stdio-configuration', client.id);
  const admit = useAction('connect:admit');

  const configuration = (text: string): ReactNode => (
    <div className="space-y-2">
      <p className="text-sm font-medium">{t(`clients.where.${client.id}`)}</p>
      <CopyField label={t('clients.configuration')} value={text} />
    </div>
  );
  const overHttp = admit.data ? (
    <>
      <Notice tone="warning">{t('clients.tokenOnce')}</Notice>
      {client.id === 'other' ? (
        <>
          <CopyField label={t('localUrl')} value={admit.data.url} labelled />
          <CopyField label={t('clients.token')} value={admit.data.token} labelled />
        </>
      ) : (
        configuration(admit.data.configuration)
      )}
    </>
  ) : (
    <Button
      variant="primary"
      icon={KeyRound}
      busy={admit.isPending}
      onClick={() => admit.mutate(client)}
      className="self-start"
    >
      {t('clients.createToken')}
    </Button>
  );

  return (
    <Dialog
      wide
      title={client.name}
      onClose={onClose}
      footer={<Button onClick={onClose}>{t('common:done')}</Button>}
    >
      {/* Claude Desktop's configuration file takes only servers that it starts itself. */}
      {client.id !== 'claude-desktop' && (
        <Segmented
          label={t('clients.method')}
          value={method}
          onChange={setMethod}
          options={methods.map((value) => ({ value, label: t(`clients.${value}`) }))}
        />
      )}
      <p className="text-sm text-muted">{t(`clients.${method}Note`)}</p>
      {method === 'stdio' ? <Loaded query={stdio}>{configuration}</Loaded> : overHttp}
    </Dialog>
  );
}
