import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { TextField } from '../../components/field.tsx';
import { Locked } from '../../components/locked.tsx';
import { Card, Row, Section } from '../../components/page.tsx';
import { useSetting } from '../../lib/settings.ts';
import { choiceOf, RoutePicker } from '../connect/route-picker.tsx';

export function ConnectionSettings(): ReactNode {
  const { t } = useTranslation(['settings', 'connect', 'common']);
  const route = useSetting('route').value;
  const [isChoosing, setChoosing] = useState(false);
  const close = (): void => setChoosing(false);
  return (
    <Section title={t('connection')}>
      <Card>
        <Row title={t('route')} description={route && t(`connect:route.${choiceOf(route)}.label`)}>
          <Button onClick={() => setChoosing(true)}>{t('change')}</Button>
        </Row>
        <Port />
      </Card>
      {isChoosing && (
        <Dialog
          wide
          title={t('route')}
          onClose={close}
          footer={<Button onClick={close}>{t('common:done')}</Button>}
        >
          <RoutePicker />
        </Dialog>
      )}
    </Section>
  );
}

function Port(): ReactNode {
  const { t } = useTranslation(['settings', 'common']);
  const port = useSetting('port', { inlineError: true });
  const [typed, setTyped] = useState<string>();
  const isChanged = typed !== undefined && Number(typed) !== port.value;
  const error =
    isChanged && port.error && (port.error.code === 'invalid_input' ? t('portInvalid') : port.error.message);
  const description = (
    <>
      {t('portDescription')}
      <Locked lock={port.lock} />
    </>
  );
  return (
    <Row title={t('port')} description={description}>
      <form
        className="flex gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          if (isChanged) port.set(Number(typed));
        }}
      >
        <TextField
          hideLabel
          label={t('port')}
          inputMode="numeric"
          value={typed ?? port.value ?? ''}
          onChange={setTyped}
          disabled={Boolean(port.lock)}
          error={error || null}
          className="w-32"
        />
        <Button type="submit" disabled={!isChanged}>
          {t('common:save')}
        </Button>
      </form>
    </Row>
  );
}
