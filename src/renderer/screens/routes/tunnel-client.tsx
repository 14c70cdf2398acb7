import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { ExternalLink } from '../../components/external-link.tsx';
import { Locked } from '../../components/locked.tsx';
import { useAction, useCall } from '../../lib/calls.ts';
import type { Lock } from '../../lib/settings.ts';
import { RouteProblem } from './route-problem.tsx';

/** Which tunnel-client will run, and the way to get or pick another. */
export function TunnelClient({ isChosen, lock }: { isChosen: boolean; lock: Lock | undefined }): ReactNode {
  const { t } = useTranslation(['routes', 'common']);
  const found = useCall('tunnel:client').data;
  const pick = useAction('tunnel:pick-client');
  const unpick = useAction('tunnel:unpick-client', { onSuccess: pick.reset });
  return (
    <>
      <div className="flex flex-wrap items-center gap-2 text-sm">
        <div className="min-w-0 flex-1 basis-64">
          <p className="font-medium">{t('client.label')}</p>
          <p className="text-xs text-muted wrap-anywhere" aria-busy={!found}>
            {!found && t('common:loading')}
            {found && 'version' in found && t('client.found', { ...found })}
            {found && 'code' in found && (
              <>
                {t(`problems.${found.code}.title`)}
                {' · '}
                <ExternalLink href="https://github.com/openai/tunnel-client/releases">
                  {t('client.download')}
                </ExternalLink>
              </>
            )}
          </p>
          <Locked lock={lock} />
        </div>
        {!lock && isChosen && <Button onClick={() => unpick.mutate()}>{t('client.search')}</Button>}
        {!lock && (
          <Button busy={pick.isPending} onClick={() => pick.mutate()}>
            {t('client.pick')}
          </Button>
        )}
      </div>
      {pick.data && <RouteProblem problem={pick.data} />}
    </>
  );
}
