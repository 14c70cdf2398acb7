import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { Card, Page, Row, Section } from '../../components/page.tsx';
import { useCall } from '../../lib/calls.ts';
import { GrantList } from './grant-list.tsx';
import { OwnerPassword } from './owner-password.tsx';
import { TokenDialog } from './token-dialog.tsx';
import type { Overview } from './types.ts';

export function AccessScreen(): ReactNode {
  const { t } = useTranslation(['access', 'common']);
  const overview = useCall('access:overview');
  const [isCreating, setCreating] = useState(false);
  const create = (
    <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
      {t('token.create')}
    </Button>
  );
  return (
    <Page title={t('common:screens.access')} description={t('description')} actions={create}>
      <OwnerPassword />
      <Loaded query={overview}>
        {(seen) => (
          <>
            <GrantList {...seen} />
            <WithoutGrant {...seen} />
            {isCreating && <TokenDialog scopes={seen.scopes} onClose={() => setCreating(false)} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function WithoutGrant({ hasFixedToken, admitsAnyLocal }: Overview): ReactNode {
  const { t } = useTranslation('access');
  return (
    <Section title={t('always.title')} description={t('always.description')}>
      <Card>
        <Row title={t('always.stdio')} description={t('always.stdioDescription')} />
        {hasFixedToken && <Row title="MCP_AUTH_TOKEN" description={t('always.fixedToken')} />}
        {admitsAnyLocal && <Row title={t('always.anyLocal')} description={t('always.anyLocalDescription')} />}
      </Card>
    </Section>
  );
}
