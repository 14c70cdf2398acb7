import { structuredPatch } from 'diff';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../components/notice.tsx';

/** Comparing blocks the window, and takes longer the more lines differ. */
const mostChangedLines = 2000;

/** What has been removed from an earlier text and added to it, with a few lines around each place. */
export const Changes = memo(function Changes({
  earlier,
  current,
}: {
  earlier: string;
  current: string;
}): ReactNode {
  const { t } = useTranslation('discussions');
  const options = { context: 3, maxEditLength: mostChangedLines };
  const patch = structuredPatch('', '', inLines(earlier), inLines(current), '', '', options);
  if (!patch) return <Notice>{t('versions.tooDifferent')}</Notice>;
  if (patch.hunks.length === 0) return <Notice>{t('versions.same')}</Notice>;
  return patch.hunks.map(({ oldStart, lines }) => (
    <div
      key={oldStart}
      className="mb-3 font-mono text-xs leading-5 whitespace-pre-wrap wrap-anywhere select-text"
    >
      <p className="mb-1 font-sans text-muted">{t('versions.atLine', { line: oldStart })}</p>
      {lines.map((line, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: lines repeat, and never move
        <Line key={at} line={line} />
      ))}
    </div>
  ));
});

function Line({ line }: { line: string }): ReactNode {
  const style = 'block pr-2 pl-6 -indent-4 no-underline';
  const text = `${line[0]} ${line.slice(1)}`;
  if (line.startsWith('+')) return <ins className={`${style} bg-success-soft text-success`}>{text}</ins>;
  if (line.startsWith('-')) return <del className={`${style} bg-danger-soft text-danger`}>{text}</del>;
  return <span className={style}>{text}</span>;
}

/** Line ends that differ are no change that the owner could see. */
function inLines(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/(?<!\n)$/, '\n');
}
