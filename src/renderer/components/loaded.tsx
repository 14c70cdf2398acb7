import type { UseQueryResult } from '@tanstack/react-query';
import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ErrorNotice } from './notice.tsx';

/** Progress, then either the error or what `children` makes of the answer. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  if (query.isSuccess) return children(query.data);
  if (query.isError) return <ErrorNotice error={query.error} />;
  return (
    <div
      role="status"
      aria-busy
      className="m-auto flex animate-late items-center justify-center gap-2 p-8 text-sm text-muted"
    >
      <LoaderCircle className="animate-spin" />
      {t('loading')}
    </div>
  );
}
