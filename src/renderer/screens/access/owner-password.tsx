import { Eye, EyeOff, RefreshCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../../components/button.tsx';
import { CopyField } from '../../components/copy.tsx';
import { Confirm } from '../../components/dialog.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { Section } from '../../components/page.tsx';
import { useAction, useCall } from '../../lib/calls.ts';
import { toast } from '../../lib/toasts.ts';

export function OwnerPassword(): ReactNode {
  const { t } = useTranslation('access');
  const password = useCall('access:password');
  const rotate = useAction('access:rotate-password', { onSuccess: () => toast(t('password.rotated')) });
  const [isShown, setShown] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const ask = (
    <Button size="small" icon={RefreshCw} onClick={() => setAsking(true)}>
      {t('password.rotate')}
    </Button>
  );
  return (
    <Section title={t('password.title')} description={t('password.description')} actions={ask}>
      <Loaded query={password}>
        {(value) => (
          <CopyField label={t('password.title')} value={value} shown={isShown ? value : '•'.repeat(24)}>
            <IconButton
              label={t(isShown ? 'password.hide' : 'password.reveal')}
              icon={isShown ? EyeOff : Eye}
              onClick={() => setShown(!isShown)}
            />
          </CopyField>
        )}
      </Loaded>
      {isAsking && (
        <Confirm
          danger
          title={t('password.confirm')}
          description={t('password.consequence')}
          action={t('password.rotateAndRevoke')}
          onConfirm={() => rotate.mutate()}
          onClose={() => setAsking(false)}
        />
      )}
    </Section>
  );
}
