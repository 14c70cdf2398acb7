import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ChoiceCards } from '../../components/choice-cards.tsx';
import { Section } from '../../components/page.tsx';
import { useAction } from '../../lib/calls.ts';
import { SourceReview } from './source-review.tsx';
import type { ProjectProps } from './types.ts';

const levels = ['governance', 'source'] as const;

/** Sharing less applies at once. Sharing more first shows what that is. */
export function LevelChoice({ project }: ProjectProps): ReactNode {
  const { t } = useTranslation('source');
  const [isReviewing, setReviewing] = useState(false);
  const change = useAction('source:switch');
  return (
    <Section title={t('level.title')}>
      <div className="rounded-lg bg-surface">
        <ChoiceCards
          label={t('level.title')}
          value={project.share}
          onChange={(share) =>
            share === 'source' ? setReviewing(true) : change.mutate({ id: project.id, change: { share } })
          }
          options={levels.map((value) => ({
            value,
            label: t(`level.${value}`),
            description: t(`level.${value}Detail`),
          }))}
        />
      </div>
      {isReviewing && <SourceReview project={project} onClose={() => setReviewing(false)} />}
    </Section>
  );
}
