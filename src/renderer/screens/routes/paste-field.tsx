import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { TextField } from '../../components/field.tsx';
import { Locked } from '../../components/locked.tsx';
import { useAction } from '../../lib/calls.ts';
import type { Lock } from '../../lib/settings.ts';

interface PasteFieldProps {
  call: 'tunnel:set-id' | 'tunnel:set-key';
  label: string;
  saved?: string;
  placeholder: string;
  hint: ReactNode;
  lock: Lock | undefined;
  /** A button to show while nothing is being entered. */
  children?: ReactNode;
}

/** A value that is copied from elsewhere: a paste replaces the whole of it, and is checked and saved at once. */
export function PasteField({
  call,
  label,
  saved = '',
  placeholder,
  hint,
  lock,
  children,
}: PasteFieldProps): ReactNode {
  const { t } = useTranslation(['routes', 'common']);
  const [entered, setEntered] = useState<string>();
  const save = useAction(call, { onSuccess: (problem) => problem || setEntered(undefined) });
  const problem = save.variables === entered && save.data;
  return (
    <div className="flex items-start gap-2">
      <TextField
        mono
        className="flex-1"
        type={call === 'tunnel:set-key' ? 'password' : 'text'}
        autoComplete="off"
        spellCheck={false}
        label={label}
        placeholder={placeholder}
        value={entered ?? saved}
        disabled={Boolean(lock)}
        hint={lock ? <Locked lock={lock} /> : hint}
        error={problem ? t(`problems.${problem.code}.remedy`) : null}
        onChange={setEntered}
        onKeyDown={({ key }) => key === 'Enter' && entered && save.mutate(entered)}
        onPaste={(event) => {
          event.preventDefault();
          const text = event.clipboardData.getData('text').trim();
          setEntered(text);
          save.mutate(text);
        }}
      />
      <div className="mt-6.5 empty:hidden">
        {entered ? (
          <Button
            busy={save.isPending}
            aria-label={t('saveNamed', { name: label })}
            onClick={() => save.mutate(entered)}
          >
            {t('common:save')}
          </Button>
        ) : (
          !lock && children
        )}
      </div>
    </div>
  );
}
