import { clsx } from 'clsx';
import { Check, ChevronDown } from 'lucide-react';
import { Accordion } from 'radix-ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface StepProps {
  id: string;
  number: number;
  title: string;
  /** What shows that the step is done; without it, it is not. */
  evidence: string | null;
  children: ReactNode;
}

export function Step({ id, number, title, evidence, children }: StepProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Accordion.Item value={id}>
      <Accordion.Header>
        <Accordion.Trigger className="group flex w-full items-center gap-3 rounded-xl px-4 py-3 text-left text-sm focus-visible:-outline-offset-2">
          <span
            className={clsx(
              'flex size-6 shrink-0 items-center justify-center rounded-full text-xs font-semibold',
              evidence
                ? 'bg-success-soft text-success'
                : 'bg-hover text-muted group-aria-expanded:bg-accent group-aria-expanded:text-white',
            )}
          >
            {evidence ? (
              <Check role="img" aria-label={t('done')} strokeWidth={3} className="size-3.5" />
            ) : (
              number
            )}
          </span>
          <span className="flex-1 font-medium">{title}</span>
          <span className="max-w-2/5 truncate text-muted">{evidence}</span>
          <ChevronDown className="text-muted motion-safe:transition-transform group-aria-expanded:rotate-180" />
        </Accordion.Trigger>
      </Accordion.Header>
      <Accordion.Content className="flex flex-col gap-3 pr-4 pb-4 pl-13 text-sm">
        {children}
      </Accordion.Content>
    </Accordion.Item>
  );
}
