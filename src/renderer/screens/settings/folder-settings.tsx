import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Locked } from '../../components/locked.tsx';
import { Card, Row, Section } from '../../components/page.tsx';
import { RemovableRow } from '../../components/removable-row.tsx';
import { useAction } from '../../lib/calls.ts';
import { useSetting } from '../../lib/settings.ts';
import { toast } from '../../lib/toasts.ts';

export function FolderSettings(): ReactNode {
  const { t } = useTranslation(['settings', 'projects']);
  const excluded = useSetting('exclude_roots');
  const skills = useSetting('skill_root');
  const exclude = useAction('settings:exclude');
  const stopExcluding = useAction('settings:stop-excluding', {
    onSuccess: (_, pattern) =>
      toast(t('projects:exclusions.removed', { pattern }), { undo: () => exclude.mutate([pattern]) }),
  });
  const pickExcluded = useAction('app:pick-folders', { onSuccess: (picked) => exclude.mutate(picked) });
  const pickSkills = useAction('app:pick-folders', { onSuccess: ([picked]) => picked && skills.set(picked) });

  return (
    <Section title={t('sharing')}>
      <Card>
        <Row
          title={t('neverShared')}
          description={
            <>
              {t('neverSharedDescription')}
              <Locked lock={excluded.lock} />
            </>
          }
        >
          <Button disabled={Boolean(excluded.lock)} onClick={() => pickExcluded.mutate({ multiple: true })}>
            {t('addFolder')}
          </Button>
        </Row>
        {excluded.value?.map((pattern) => (
          <RemovableRow
            key={pattern}
            text={pattern}
            removeLabel={t('projects:exclusions.remove', { pattern })}
            disabled={Boolean(excluded.lock)}
            onRemove={() => stopExcluding.mutate(pattern)}
          />
        ))}
        <Row
          title={t('skillFolder')}
          description={
            <>
              {skills.value ?? t('skillFolderDefault')}
              <Locked lock={skills.lock} />
            </>
          }
        >
          {skills.value && !skills.lock && (
            <Button variant="ghost" onClick={() => skills.set(null)}>
              {t('reset')}
            </Button>
          )}
          <Button disabled={Boolean(skills.lock)} onClick={() => pickSkills.mutate({ multiple: false })}>
            {t('choose')}
          </Button>
        </Row>
      </Card>
    </Section>
  );
}
