import { randomUUID } from 'node:crypto';
import { base } from '../../test/support/projects.ts';
import { writeTree } from '../../test/support/tree.ts';
import type { Prose } from './prose.ts';

export const discussionId = (number: number) => `D-${String(number).padStart(6, '0')}`;

/** Fills a Steward project's discussion folder, index included. */
export function writeDiscussions(root: string, count: number, prose: Prose): void {
  const ids = Array.from({ length: count }, (_, at) => discussionId(at + 1));
  const lines = ids.map(
    (id) => `- [${id} · topic](${id}__topic.md) — ${prose.sentence(8, false)} · 2027-01-02T09:30:00+00:00\n`,
  );
  writeTree(root, {
    ...Object.fromEntries(
      ids.map((id) => [`${base}/Discussion/${id}__topic.md`, prose.paragraph(20, prose.random() < 0.3)]),
    ),
    [`${base}/Discussion/index.md`]: `# Discussion\n\n<!-- oppen-mcp:discussion-high-water:${ids.at(-1)?.slice(2)} -->\n\n${lines.join('')}`,
  });
}

export const newText = (prose: Prose) => ({
  content: prose.paragraph(20, false),
  description: prose.sentence(8, false),
  request_id: randomUUID(),
});
