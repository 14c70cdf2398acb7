import { CodeXml } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../../components/button.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { Markdown, PlainText } from '../../components/markdown.tsx';
import { Notice } from '../../components/notice.tsx';
import { PathText } from '../../components/path-text.tsx';
import { ScrollRegion } from '../../components/scroll-region.tsx';
import { useCall } from '../../lib/calls.ts';

/** Laying out a very long text at once would freeze the window. */
const charactersPerStep = 100_000;

/** One file as a client gets it. `children` are further buttons for its heading. */
export function FilePreview({
  id,
  path,
  children,
}: {
  id: string;
  path: string;
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation('projects');
  const file = useCall('projects:read', { id, path });
  const [isExact, setExact] = useState(false);
  const [length, setLength] = useState(charactersPerStep);
  const isMarkdown = /\.md$/i.test(path);
  const View = isMarkdown && !isExact ? Markdown : PlainText;
  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <div className="flex h-12.25 shrink-0 items-center gap-1 border-b pr-2 pl-4">
        <h2 className="min-w-0 flex-1 text-sm font-medium">
          <PathText path={path} />
        </h2>
        {children}
        {isMarkdown && (
          <IconButton
            label={t('preview.exact')}
            icon={CodeXml}
            aria-pressed={isExact}
            onClick={() => setExact(!isExact)}
            className="aria-pressed:bg-accent-soft aria-pressed:text-accent-ink"
          />
        )}
      </div>
      <ScrollRegion label={t('preview.label')} className="flex flex-1 flex-col gap-3 p-4">
        <Loaded query={file}>
          {({ text, masked }) => (
            <>
              {masked && <Notice>{t('preview.masked')}</Notice>}
              <View text={text.slice(0, length)} />
              {text.length > length && (
                <Button className="self-center" onClick={() => setLength(length * 2)}>
                  {t('preview.more')}
                </Button>
              )}
            </>
          )}
        </Loaded>
      </ScrollRegion>
    </div>
  );
}
