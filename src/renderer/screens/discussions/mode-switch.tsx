import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Locked } from '../../components/locked.tsx';
import { Segmented } from '../../components/segmented.tsx';
import { useSetting } from '../../lib/settings.ts';

const modes = ['off', 'read', 'write'] as const;

export function ModeSwitch(): ReactNode {
  const { t } = useTranslation(['discussions', 'connect']);
  const { value, set, lock } = useSetting('discussion_mode');
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
      <Segmented
        label={t('mode')}
        value={value}
        onChange={set}
        disabled={Boolean(lock)}
        options={modes.map((mode) => ({ value: mode, label: t(`connect:discussions.${mode}.label`) }))}
      />
      <div className="min-w-0 text-xs text-muted">
        {lock ? <Locked lock={lock} /> : value && t(`connect:discussions.${value}.description`)}
      </div>
    </div>
  );
}
