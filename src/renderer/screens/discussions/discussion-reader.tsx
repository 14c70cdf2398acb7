import { FolderSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../components/button.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { Markdown } from '../../components/markdown.tsx';
import { ScrollRegion } from '../../components/scroll-region.tsx';
import { useAction, useCall } from '../../lib/calls.ts';
import { formatDateTime } from '../../lib/format.ts';
import type { Discussion } from './types.ts';
import { VersionsButton } from './versions-button.tsx';

export function DiscussionReader({ discussion }: { discussion: Discussion }): ReactNode {
  const { t } = useTranslation('discussions');
  const { projectId, path, id, topic, description, modifiedMs } = discussion;
  const text = useCall('discussions:read', { projectId, path });
  const reveal = useAction('discussions:reveal');
  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <div className="flex h-12.25 shrink-0 items-center gap-1 border-b pr-2 pl-4">
        <div title={path} className="min-w-0 flex-1">
          <h2 className="truncate text-sm font-medium">{topic}</h2>
          <p className="truncate text-xs text-muted">
            {id} · {formatDateTime(modifiedMs)}
          </p>
        </div>
        <VersionsButton projectId={projectId} path={path} />
        <IconButton
          label={t('reveal')}
          icon={FolderSearch}
          onClick={() => reveal.mutate({ projectId, path })}
        />
      </div>
      <ScrollRegion label={t('text')} className="flex flex-1 flex-col gap-3 p-4">
        {description !== topic && (
          <p className="border-b pb-3 text-sm wrap-anywhere text-muted select-text">{description}</p>
        )}
        <Loaded query={text}>{(content) => <Markdown text={content} />}</Loaded>
      </ScrollRegion>
    </div>
  );
}
