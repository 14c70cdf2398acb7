import { KeyRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Confirm } from '../../components/dialog.tsx';
import { EmptyState } from '../../components/empty-state.tsx';
import { Card, Section } from '../../components/page.tsx';
import { useAction } from '../../lib/calls.ts';
import { GrantRow } from './grant-row.tsx';
import type { Overview } from './types.ts';

export function GrantList({ grants, scopes }: Overview): ReactNode {
  const { t } = useTranslation('access');
  const revokeAll = useAction('access:revoke-all');
  const [isAsking, setAsking] = useState(false);
  const ask = grants.length > 1 && (
    <Button size="small" onClick={() => setAsking(true)}>
      {t('revoke.all')}
    </Button>
  );
  return (
    <Section title={t('grants.title')} actions={ask}>
      <Card>
        {grants.length === 0 ? (
          <EmptyState icon={KeyRound} title={t('grants.none')} description={t('grants.noneDescription')} />
        ) : (
          <ul className="divide-y">
            {grants.map((grant) => (
              <GrantRow key={grant.id} grant={grant} scopes={scopes} />
            ))}
          </ul>
        )}
      </Card>
      {isAsking && (
        <Confirm
          danger
          title={t('revoke.confirmAll')}
          description={t('revoke.consequenceAll')}
          action={t('revoke.all')}
          onConfirm={() => revokeAll.mutate()}
          onClose={() => setAsking(false)}
        />
      )}
    </Section>
  );
}
