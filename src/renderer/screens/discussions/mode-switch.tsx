import { Eraser } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../components/button.tsx';
import { Locked } from '../../components/locked.tsx';
import { Segmented } from '../../components/segmented.tsx';
import { useSetting } from '../../lib/settings.ts';
import { EraseVersions } from './erase-versions.tsx';

const modes = ['off', 'read', 'write'] as const;

export function ModeSwitch(): ReactNode {
  const { t } = useTranslation(['discussions', 'connect']);
  const { value, set, lock } = useSetting('discussion_mode');
  const [isErasing, setErasing] = useState(false);
  return (
    <div className="flex items-center gap-3">
      <Segmented
        label={t('mode')}
        value={value}
        onChange={set}
        disabled={Boolean(lock)}
        options={modes.map((mode) => ({ value: mode, label: t(`connect:discussions.${mode}.label`) }))}
      />
      <div className="min-w-0 flex-1 text-xs text-muted">
        {lock ? <Locked lock={lock} /> : value && t(`connect:discussions.${value}.description`)}
      </div>
      <IconButton label={t('erase.all')} icon={Eraser} onClick={() => setErasing(true)} />
      {isErasing && <EraseVersions onClose={() => setErasing(false)} />}
    </div>
  );
}
