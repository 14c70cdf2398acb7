import { Stethoscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '../../../main/ipc/types.ts';
import { Button } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { Card, Section } from '../../components/page.tsx';
import { useAction } from '../../lib/calls.ts';
import { formatMoment } from '../../lib/format.ts';
import { HopRow } from './hop-row.tsx';

export function ConnectionCheck(): ReactNode {
  const { t } = useTranslation('check');
  const check = useAction('check:run');
  const run = (
    <Button size="small" icon={Stethoscope} busy={check.isPending} onClick={() => check.mutate()}>
      {t(check.isPending ? 'running' : 'run')}
    </Button>
  );
  // The time shows that a result is of that moment, and not a live status.
  const description = check.data
    ? t('checkedAt', { when: formatMoment(check.submittedAt) })
    : t('description');
  return (
    <Section title={t('title')} description={description} actions={run}>
      <div aria-live="polite">{check.data && <Report {...check.data} />}</div>
    </Section>
  );
}

function Report({ ok, route, url, hops }: OutputOf<'check:run'>): ReactNode {
  const { t } = useTranslation('check');
  const reach = route === 'none' || route === 'tunnel' ? route : 'remote';
  return (
    <Card padded>
      <ol className="flex flex-col gap-2">
        {hops.map((result) => (
          <HopRow key={result.hop} result={result} />
        ))}
      </ol>
      {ok && <Notice tone="success">{t(`works.${reach}`, { url })}</Notice>}
    </Card>
  );
}
