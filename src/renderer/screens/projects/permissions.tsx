import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { TextField } from '../../components/field.tsx';
import { Card, Row, Section } from '../../components/page.tsx';
import { RemovableRow } from '../../components/removable-row.tsx';
import { Switch } from '../../components/switch.tsx';
import { useAction, useCall } from '../../lib/calls.ts';
import { toast } from '../../lib/toasts.ts';
import type { ProjectProps } from './types.ts';

export function Permissions({ project }: ProjectProps): ReactNode {
  const { t } = useTranslation('source');
  const { id, entry } = project;
  const { mutate } = useAction('source:switch');
  const sharesSource = entry.share === 'source';
  const runsCommands = sharesSource && entry.commands !== false;

  const switchCommands = (commands: boolean): void => {
    const ownList = entry.commands;
    const offerUndo = (): void =>
      toast(t('commands.off'), { undo: () => mutate({ id, change: { commands: ownList } }) });
    mutate({ id, change: { commands } }, Array.isArray(ownList) ? { onSuccess: offerUndo } : {});
  };

  return (
    <Section title={t('permissions.title')}>
      <Card>
        <Row title={t('memory.title')} description={t('memory.description')}>
          <Switch
            label={t('memory.title')}
            checked={entry.memory_write}
            onChange={(memory_write) => mutate({ id, change: { memory_write } })}
          />
        </Row>
        <Row
          title={t('commands.title')}
          description={t(sharesSource ? 'commands.description' : 'commands.needsSource')}
        >
          <Switch
            label={t('commands.title')}
            checked={runsCommands}
            disabled={!sharesSource}
            onChange={switchCommands}
          />
        </Row>
        {runsCommands && <CommandList project={project} />}
      </Card>
    </Section>
  );
}

function CommandList({ project: { id, entry } }: ProjectProps): ReactNode {
  const { t } = useTranslation('source');
  const [typed, setTyped] = useState('');
  const builtIn = useCall('source:built-in-commands').data ?? [];
  const lines = [...new Set(Array.isArray(entry.commands) ? entry.commands : builtIn)];
  const add = useAction('source:switch', { inlineError: true, onSuccess: () => setTyped('') });
  const remove = useAction('source:switch');
  return (
    <>
      {lines.map((line) => (
        <RemovableRow
          key={line}
          text={line}
          removeLabel={t('commands.remove', { line })}
          onRemove={() =>
            remove.mutate({ id, change: { commands: lines.filter((other) => other !== line) } })
          }
        />
      ))}
      <form
        className="flex flex-wrap gap-2 p-3"
        onSubmit={(event) => {
          event.preventDefault();
          add.mutate({ id, change: { commands: [...new Set([...lines, typed.trim()])] } });
        }}
      >
        <TextField
          hideLabel
          label={t('commands.line')}
          placeholder="cargo test"
          value={typed}
          onChange={setTyped}
          error={add.error?.message}
          className="flex-1"
        />
        <Button type="submit" disabled={!typed.trim()}>
          {t('commands.add')}
        </Button>
        <p className="w-full px-1 text-xs text-muted">{t('commands.hint')}</p>
      </form>
    </>
  );
}
