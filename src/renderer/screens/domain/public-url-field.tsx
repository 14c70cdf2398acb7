import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Confirm } from '../../components/dialog.tsx';
import { TextField } from '../../components/field.tsx';
import { Locked } from '../../components/locked.tsx';
import { useAction } from '../../lib/calls.ts';
import { useSetting } from '../../lib/settings.ts';
import { useSignedInCount } from './signed-in.tsx';

export function PublicUrlField(): ReactNode {
  const { t } = useTranslation(['domain', 'common', 'connect']);
  const url = useSetting('public_url');
  const signedIn = useSignedInCount();
  const [typed, setTyped] = useState<string>();
  const [toConfirm, setToConfirm] = useState<string>();

  const save = (origin: string): void => {
    url.set(origin);
    setTyped(undefined);
  };
  const read = useAction('domain:read-url', {
    onSuccess: (origin) =>
      origin && (signedIn > 0 && origin !== url.value ? setToConfirm(origin) : save(origin)),
  });

  return (
    <>
      <form
        className="flex items-start gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          if (typed) read.mutate(typed);
        }}
      >
        <TextField
          mono
          className="flex-1"
          label={t('connect:publicUrl')}
          placeholder="https://steward.example.com"
          spellCheck={false}
          value={typed ?? url.value ?? ''}
          onChange={setTyped}
          disabled={Boolean(url.lock)}
          hint={url.lock ? <Locked lock={url.lock} /> : t('hint')}
          error={read.data === null && read.variables === typed ? t('invalid') : null}
        />
        <Button type="submit" className="mt-6.5" disabled={!typed}>
          {t('common:save')}
        </Button>
      </form>
      {toConfirm && (
        <Confirm
          title={t('confirm')}
          description={t('consequence', { count: signedIn, url: `${toConfirm}/mcp` })}
          action={t('change')}
          onConfirm={() => save(toConfirm)}
          onClose={() => setToConfirm(undefined)}
        />
      )}
    </>
  );
}
