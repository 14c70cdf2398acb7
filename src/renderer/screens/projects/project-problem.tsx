import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { useAction } from '../../lib/calls.ts';
import { go } from '../../lib/place.ts';
import type { ProjectDetails } from './types.ts';

export function ProjectProblem({
  id,
  problem,
}: {
  id: string;
  problem: NonNullable<ProjectDetails['problem']>;
}): ReactNode {
  const { t } = useTranslation('projects');
  const recheck = useAction('projects:refresh');
  const acceptAsPlain = useAction('projects:accept-as-plain');
  const locate = useAction('projects:locate', {
    onSuccess: (moved) => {
      if (!moved) return;
      go({
        screen: 'projects',
        params: { project: moved.id, ...(moved.sharedSource && { review: 'source' }) },
      });
    },
  });

  const { code, message } = problem;
  const mayHaveMoved = code === 'missing' || code === 'not_a_folder' || code === 'unverifiable';
  const action = (
    <>
      {mayHaveMoved && <Button onClick={() => locate.mutate(id)}>{t('locate')}</Button>}
      {code === 'lost_marker' && <Button onClick={() => acceptAsPlain.mutate(id)}>{t('acceptPlain')}</Button>}
      <Button onClick={() => recheck.mutate(id)}>
        {t(code === 'replaced' ? 'acceptReplaced' : 'checkAgain')}
      </Button>
    </>
  );
  return (
    <Notice tone="danger" title={t(`problems.${code}.title`)} action={action}>
      <p>{t(`problems.${code}.remedy`)}</p>
      {code === 'broken_marker' && <p>{message}</p>}
    </Notice>
  );
}
