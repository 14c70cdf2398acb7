import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  description?: ReactNode;
  /** The action that fills it. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, description, children }: EmptyStateProps): ReactNode {
  return (
    <div className="m-auto flex max-w-md flex-col items-center px-6 py-10 text-center">
      <span className="mb-4 rounded-2xl bg-accent-soft p-3.5 text-accent-ink">
        <Icon className="size-6" />
      </span>
      <h2 className="text-lg font-semibold">{title}</h2>
      {description && <p className="mt-1 text-sm text-balance text-muted">{description}</p>}
      {children && <div className="mt-5 flex gap-2">{children}</div>}
    </div>
  );
}
