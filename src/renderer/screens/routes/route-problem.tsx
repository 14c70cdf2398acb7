import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '../../../main/ipc/types.ts';
import { Button } from '../../components/button.tsx';
import { ExternalLink } from '../../components/external-link.tsx';
import { Notice } from '../../components/notice.tsx';
import { useAction } from '../../lib/calls.ts';
import { useSetting } from '../../lib/settings.ts';
import { FunnelConfirm } from './funnel-confirm.tsx';
import { LogButton } from './log-button.tsx';

type Problem = NonNullable<OutputOf<'app:state'>['connection']['problem']>;

/** A problem's cause and remedy in the owner's language, with the page or the button that mends it. */
export function RouteProblem({ problem: { code, detail, link } }: { problem: Problem }): ReactNode {
  const { t } = useTranslation('routes');
  const isUnfinished = code === 'tunnel_id_missing' || code === 'key_missing';
  return (
    <Notice
      tone={isUnfinished ? 'info' : 'danger'}
      title={t(`problems.${code}.title`)}
      action={actionFor(code)}
    >
      {t(`problems.${code}.remedy`)}{' '}
      {link && <ExternalLink href={link}>{t('openPage', { site: new URL(link).host })}</ExternalLink>}
      {detail && <p className="mt-1 font-mono text-xs">{detail}</p>}
    </Notice>
  );
}

function actionFor(code: Problem['code']): ReactNode {
  if (code === 'no_organization') return <UseFunnel />;
  if (code === 'tunnel_revoked' || code === 'listener_failed' || code === 'program_blocked')
    return <StartAgain />;
  return (code === 'program_exited' || code === 'program_hung' || code === 'openai_refused') && <LogButton />;
}

function StartAgain(): ReactNode {
  const { t } = useTranslation('routes');
  const start = useAction('connect:set-running');
  return (
    <Button size="small" busy={start.isPending} onClick={() => start.mutate(true)}>
      {t('startAgain')}
    </Button>
  );
}

function UseFunnel(): ReactNode {
  const { t } = useTranslation('routes');
  const route = useSetting('route');
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button size="small" disabled={Boolean(route.lock)} onClick={() => setAsking(true)}>
        {t('funnel.instead')}
      </Button>
      {isAsking && (
        <FunnelConfirm onConfirm={() => route.set('tailscale-funnel')} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
