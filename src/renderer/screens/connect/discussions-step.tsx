import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ChoiceCards } from '../../components/choice-cards.tsx';
import { Locked } from '../../components/locked.tsx';
import { useSetting } from '../../lib/settings.ts';

const modes = ['off', 'read', 'write'] as const;

/** Nothing is selected until the owner has chosen, so that keeping the default is a choice too. */
export function DiscussionsStep({ chosen }: { chosen: (typeof modes)[number] | null }): ReactNode {
  const { t } = useTranslation('connect');
  const { set, lock } = useSetting('discussion_mode');
  const options = modes.map((value) => ({
    value,
    label: t(`discussions.${value}.label`),
    description: t(`discussions.${value}.description`),
  }));
  return (
    <>
      <p className="text-muted">{t('discussions.body')}</p>
      <ChoiceCards
        label={t('discussions.title')}
        value={chosen ?? undefined}
        options={options}
        onChange={set}
        disabled={Boolean(lock)}
      />
      <Locked lock={lock} />
    </>
  );
}
