import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Confirm } from '../../components/dialog.tsx';

export function FunnelConfirm(props: { onConfirm: () => void; onClose: () => void }): ReactNode {
  const { t } = useTranslation('routes');
  return (
    <Confirm
      {...props}
      title={t('funnel.title')}
      description={t('funnel.warning')}
      action={t('funnel.confirm')}
    />
  );
}
