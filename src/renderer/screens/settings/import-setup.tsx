import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '../../../main/ipc/types.ts';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { ErrorNotice } from '../../components/notice.tsx';
import { Card, Row, Section } from '../../components/page.tsx';
import { useAction } from '../../lib/calls.ts';
import { go } from '../../lib/place.ts';
import { toast } from '../../lib/toasts.ts';

type Plan = OutputOf<'settings:plan-import'>;

export function ImportSetup(): ReactNode {
  const { t } = useTranslation('settings');
  const plan = useAction('settings:plan-import');
  const pick = useAction('app:pick-folders', { onSuccess: ([folder]) => folder && plan.mutate(folder) });
  return (
    <Row title={t('import.title')} description={t('import.description')}>
      <Button busy={plan.isPending} onClick={() => pick.mutate({ multiple: false })}>
        {t('import.start')}
      </Button>
      {plan.data && <Preview plan={plan.data} onClose={plan.reset} />}
    </Row>
  );
}

function Preview({ plan, onClose }: { plan: Plan; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['settings', 'common', 'connect']);
  const { folder, digest, projects, skipped } = plan;
  const settings = Object.entries(plan.settings);
  const apply = useAction('settings:import', {
    inlineError: true,
    onSuccess: () => {
      toast(t('import.done'));
      go({ screen: 'projects' });
    },
  });
  const footer = (
    <>
      <Button onClick={onClose}>{t('common:cancel')}</Button>
      <Button variant="primary" busy={apply.isPending} onClick={() => apply.mutate({ folder, digest })}>
        {t('import.confirm')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('import.title')} description={folder} onClose={onClose} footer={footer}>
      <ErrorNotice error={apply.error} />
      <Section title={t('import.projects')} description={projects.length === 0 && t('import.noProjects')}>
        <Card className="empty:hidden">
          {projects.map((project) => (
            <PlannedProject key={project.entry.path} {...project} />
          ))}
        </Card>
      </Section>
      {settings.length > 0 && (
        <Section title={t('import.settings')}>
          <Card>
            {settings.map(([name, value]) => (
              <Row key={name} title={t(`import.names.${name}`, { defaultValue: name })}>
                {name === 'discussion_mode' && (value === 'off' || value === 'read' || value === 'write') ? (
                  <span className="text-sm">{t(`connect:discussions.${value}.label`)}</span>
                ) : (
                  <code className="text-xs whitespace-pre-wrap wrap-anywhere">
                    {[value].flat().join('\n')}
                  </code>
                )}
              </Row>
            ))}
          </Card>
        </Section>
      )}
      <Section title={t('import.skipped')} description={t('import.skippedDescription')}>
        <code className="text-xs empty:hidden">{skipped.join(', ')}</code>
      </Section>
    </Dialog>
  );
}

function PlannedProject({ entry, isKnown, problem }: Plan['projects'][number]): ReactNode {
  const { t } = useTranslation(['settings', 'projects']);
  const { path, share, exclude, records, memory_write, commands } = entry;
  const listed = (key: 'excludes' | 'uncovers' | 'records' | 'commandLines', items: string[]): ReactNode =>
    items.length > 0 && <p>{t(`import.${key}`, { list: items.join(', ') })}</p>;
  const hiding = exclude.filter((pattern) => !pattern.startsWith('!'));
  const uncovered = exclude.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
  const description = (
    <>
      {listed('excludes', hiding)}
      {!isKnown && (
        <>
          {listed('uncovers', uncovered)}
          {records.includes('.') ? <p>{t('import.allMarkdown')}</p> : listed('records', records)}
          {Array.isArray(commands) && listed('commandLines', commands)}
        </>
      )}
    </>
  );
  return (
    <Row title={path} description={description}>
      {problem && <Badge tone="danger">{t(`projects:problems.${problem}.title`)}</Badge>}
      {isKnown ? (
        <Badge>{t('import.known')}</Badge>
      ) : (
        <>
          <Badge tone={share === 'source' ? 'info' : 'neutral'}>{t(`projects:level.${share}`)}</Badge>
          {memory_write && <Badge tone="warning">{t('import.memoryWrite')}</Badge>}
          {commands && <Badge tone="warning">{t('import.commands')}</Badge>}
        </>
      )}
    </Row>
  );
}
