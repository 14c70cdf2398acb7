import { memo, type ReactNode } from 'react';
import { elementsOf } from './markdown-elements.tsx';

export function PlainText({ text }: { text: string }): ReactNode {
  return <pre className="text-xs leading-5 whitespace-pre-wrap wrap-anywhere">{text}</pre>;
}

/** Someone else's Markdown. HTML in it stays text, and no image is loaded. */
export const Markdown = memo(function Markdown({ text }: { text: string }): ReactNode {
  const [whole = '', frontMatter] = /^\uFEFF?---[ \t]*\r?\n(.*?)\r?\n---[ \t]*(?:\r?\n|$)/s.exec(text) ?? [];
  const elements = elementsOf(text.slice(whole.length));
  if (!elements) return <PlainText text={text} />;
  return (
    <div className="prose">
      {frontMatter && <pre>{frontMatter.trim()}</pre>}
      {elements}
    </div>
  );
});
