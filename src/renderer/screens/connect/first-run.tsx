import { Accordion } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Card, Section } from '../../components/page.tsx';
import { useCall } from '../../lib/calls.ts';
import { formatAgo } from '../../lib/format.ts';
import { AddProjectButton } from '../projects/add-project-button.tsx';
import { ChatGptStep } from './chatgpt-step.tsx';
import { DiscussionsStep } from './discussions-step.tsx';
import { choiceOf, RoutePicker } from './route-picker.tsx';
import { Step } from './step.tsx';

const stepIds = ['project', 'discussions', 'route', 'chatgpt'] as const;

export function FirstRun(): ReactNode {
  const { t } = useTranslation('connect');
  const seen = useCall('connect:evidence').data;
  // The first unfinished step is open until the owner opens another.
  const [opened, setOpened] = useState<string>();
  if (!seen) return null;

  const evidence = {
    project:
      seen.project && seen.otherProjects > 0
        ? t('project.several', { name: seen.project, more: seen.otherProjects })
        : seen.project,
    discussions: seen.chosenMode && t(`discussions.${seen.chosenMode}.label`),
    route: seen.workingRoute && t(`route.${choiceOf(seen.workingRoute)}.label`),
    chatgpt: seen.lastRemoteCallAt
      ? t('chatgpt.lastRequest', { when: formatAgo(seen.lastRemoteCallAt) })
      : null,
  };
  const bodies = {
    project: (
      <>
        <p className="text-muted">{t('project.body')}</p>
        <div>
          <AddProjectButton />
        </div>
      </>
    ),
    discussions: <DiscussionsStep chosen={seen.chosenMode} />,
    route: <RoutePicker />,
    chatgpt: <ChatGptStep />,
  };
  const left = stepIds.filter((id) => !evidence[id]);
  const progress = t('steps.progress', { done: stepIds.length - left.length, total: stepIds.length });

  return (
    <Section title={t('steps.title')} actions={<span className="text-sm text-muted">{progress}</span>}>
      <Accordion.Root type="single" collapsible value={opened ?? left[0] ?? ''} onValueChange={setOpened}>
        <Card>
          {stepIds.map((id, index) => (
            <Step key={id} id={id} number={index + 1} title={t(`${id}.title`)} evidence={evidence[id]}>
              {bodies[id]}
            </Step>
          ))}
        </Card>
      </Accordion.Root>
    </Section>
  );
}
