import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Confirm } from '../../components/dialog.tsx';
import { Row } from '../../components/page.tsx';
import { useAction } from '../../lib/calls.ts';
import { formatAgo, formatDateTime } from '../../lib/format.ts';
import { useScopeName } from './scope-names.ts';
import { TunnelScopes } from './tunnel-scopes.tsx';
import type { Grant, Overview } from './types.ts';

interface GrantProps extends Pick<Overview, 'scopes'> {
  grant: Grant;
}

export function GrantRow({ grant, scopes }: GrantProps): ReactNode {
  const { t } = useTranslation('access');
  const revoke = useAction('access:revoke');
  const [dialog, setDialog] = useState<'revoke' | 'scopes'>();
  const close = (): void => setDialog(undefined);
  const { id, name, kind, remote } = grant;
  const title = (
    <>
      <bdi>{name}</bdi>
      <Badge>{t(`kinds.${kind === 'token' && remote ? 'remoteToken' : kind}`)}</Badge>
    </>
  );
  return (
    <li>
      <Row title={title} description={<Terms grant={grant} scopes={scopes} />}>
        {kind === 'tunnel' && (
          <Button size="small" onClick={() => setDialog('scopes')}>
            {t('tunnel.change')}
          </Button>
        )}
        <Button size="small" aria-label={t('revoke.named', { name })} onClick={() => setDialog('revoke')}>
          {t('revoke.one')}
        </Button>
      </Row>
      {dialog === 'scopes' && <TunnelScopes grant={grant} scopes={scopes} onClose={close} />}
      {dialog === 'revoke' && (
        <Confirm
          danger
          title={t('revoke.confirm', { name })}
          description={t(kind === 'tunnel' ? 'revoke.tunnelConsequence' : 'revoke.consequence')}
          action={t('revoke.one')}
          onConfirm={() => revoke.mutate(id)}
          onClose={close}
        />
      )}
    </li>
  );
}

function Terms({ grant, scopes }: GrantProps): ReactNode {
  const { t, i18n } = useTranslation('access');
  const nameOf = useScopeName();
  const { projectNames, createdAt, lastUsedAt, isStranded, issuer } = grant;
  const projects =
    projectNames && (new Intl.ListFormat(i18n.language).format(projectNames) || t('projects.noneLeft'));
  return (
    <>
      <div className="my-1.5 flex flex-wrap gap-1">
        {scopes
          .filter(({ scope }) => grant.scopes.includes(scope))
          .map(({ scope, isOn }) => (
            <Badge key={scope} tone={isOn ? 'info' : 'neutral'}>
              {isOn ? nameOf(scope) : t('scopeOff', { name: nameOf(scope) })}
            </Badge>
          ))}
      </div>
      <p>{projects ? t('projects.only', { names: projects }) : t('projects.all')}</p>
      <p className="text-xs">
        {t('grants.created', { when: formatDateTime(createdAt) })}
        {' · '}
        {lastUsedAt ? t('grants.lastUsed', { when: formatAgo(lastUsedAt) }) : t('grants.neverUsed')}
      </p>
      {isStranded && <p className="mt-1 text-xs text-warning">{t('grants.stranded', { issuer })}</p>}
    </>
  );
}
