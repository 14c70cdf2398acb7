import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Section } from '../../components/page.tsx';
import { type Client, ClientDialog } from './client-dialog.tsx';

const knownClients: Client[] = [
  { id: 'codex', name: 'Codex' },
  { id: 'claude-desktop', name: 'Claude Desktop' },
  { id: 'claude-code', name: 'Claude Code' },
  { id: 'cursor', name: 'Cursor' },
  { id: 'vscode', name: 'VS Code' },
];

export function LocalClients(): ReactNode {
  const { t } = useTranslation('connect');
  const [chosen, setChosen] = useState<Client>();
  const clients: Client[] = [...knownClients, { id: 'other', name: t('clients.other') }];
  return (
    <Section title={t('clients.title')} description={t('clients.description')}>
      <div className="flex flex-wrap gap-2">
        {clients.map((client) => (
          <Button key={client.id} onClick={() => setChosen(client)}>
            {client.name}
          </Button>
        ))}
      </div>
      {chosen && <ClientDialog client={chosen} onClose={() => setChosen(undefined)} />}
    </Section>
  );
}
