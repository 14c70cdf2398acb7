import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { TextField } from '../../components/field.tsx';
import { Card, Section } from '../../components/page.tsx';
import { RemovableRow } from '../../components/removable-row.tsx';
import { useAction } from '../../lib/calls.ts';
import { toast } from '../../lib/toasts.ts';
import type { ProjectProps } from './types.ts';

export function Exclusions({ project: { id, entry } }: ProjectProps): ReactNode {
  const { t } = useTranslation('projects');
  const [typed, setTyped] = useState('');
  const add = useAction('projects:exclude', { inlineError: true, onSuccess: () => setTyped('') });
  const addAgain = useAction('projects:exclude-again');
  const remove = useAction('projects:stop-excluding', {
    onSuccess: (removed, { pattern }) =>
      toast(t('exclusions.removed', { pattern }), { undo: () => addAgain.mutate(removed) }),
  });
  return (
    <Section title={t('exclusions.title')} description={t('exclusions.description')}>
      <Card>
        {[...new Set(entry.exclude)].map((pattern) => (
          <RemovableRow
            key={pattern}
            text={pattern}
            removeLabel={t('exclusions.remove', { pattern })}
            onRemove={() => remove.mutate({ id, pattern })}
          />
        ))}
        <form
          className="flex gap-2 p-3"
          onSubmit={(event) => {
            event.preventDefault();
            add.mutate({ id, pattern: typed.trim() });
          }}
        >
          <TextField
            hideLabel
            label={t('exclusions.pattern')}
            placeholder={t('exclusions.example')}
            value={typed}
            onChange={setTyped}
            error={add.error?.message}
            className="flex-1"
          />
          <Button type="submit" disabled={!typed.trim()}>
            {t('exclusions.add')}
          </Button>
        </form>
      </Card>
    </Section>
  );
}
