import { ImageOff } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { ExternalLink } from './external-link.tsx';

/** Parsing blocks the window, so a longer document is shown as it is written. */
const longestFormatted = 60_000;

const components: Components = {
  // A document's headings rank below those of the screen that shows it.
  h1: 'h3',
  h2: 'h4',
  h3: 'h5',
  h4: 'h6',
  h5: 'h6',
  a: ({ href, children }) => <ExternalLink href={href}>{children}</ExternalLink>,
  img: ({ alt }) => (
    <span className="inline-flex items-center gap-1 text-muted">
      <ImageOff />
      {alt}
    </span>
  ),
  input: ({ checked }) => <span>{checked ? '☑' : '☐'}</span>,
};

export function PlainText({ text }: { text: string }): ReactNode {
  return <pre className="text-xs leading-5 whitespace-pre-wrap wrap-anywhere">{text}</pre>;
}

/** Someone else's Markdown. HTML in it stays text, and no image is loaded. */
export const Markdown = memo(function Markdown({ text }: { text: string }): ReactNode {
  if (text.length > longestFormatted) return <PlainText text={text} />;
  const [whole = '', frontMatter] = /^\uFEFF?---[ \t]*\r?\n(.*?)\r?\n---[ \t]*(?:\r?\n|$)/s.exec(text) ?? [];
  return (
    <div className="prose">
      {frontMatter && <pre>{frontMatter.trim()}</pre>}
      <ReactMarkdown remarkPlugins={[remarkGfm]} components={components}>
        {text.slice(whole.length)}
      </ReactMarkdown>
    </div>
  );
});
