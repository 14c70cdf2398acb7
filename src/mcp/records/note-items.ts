import { isNoteOf } from '../memory/sections.ts';
import type { Document } from './document.ts';
import { labelOf } from './fields.ts';
import { stemOf } from './identity.ts';
import { asTitle, plainText } from './inline.ts';
import type { OpenItem } from './record.ts';
import type { Label } from './vocabulary.ts';

const box = /^\[([ xX~-]?)\](?![([])\s*/;
const tag = /^[[(]([^\])]+)[\])]|^([^:：]+)[:：]|[[(]([^[(]+)[\])]$/;
const nothing = /^(none|nothing|n\/a|nenhuma?|nada|无|暂无|なし|[-–—.…]*)[.。]?$/i;

function tagOf(title: string): Label | undefined {
  return labelOf(tag.exec(title)?.slice(1).join('') ?? '');
}

/** The open items of a note, or undefined for a note that is not a list of work. */
export function noteItems(path: string, { blocks, env }: Document): OpenItem[] | undefined {
  const everyItemCounts = isNoteOf('pending', path) || isNoteOf('backlog', path);
  if (!everyItemCounts && !/^memory-bank\//i.test(path)) return undefined;
  const items: OpenItem[] = [];
  let headings: Array<{ level: number; label: Label | undefined }> = [];
  const isUnder = (wanted: Label): boolean => headings.some(({ label }) => label === wanted);
  for (const block of blocks) {
    if (block.kind === 'heading') {
      headings = headings.filter(({ level }) => level < block.level);
      headings.push({ level: block.level, label: labelOf(block.source) });
    }
    if (block.kind !== 'text' || !block.opensItem) continue;
    const tick = box.exec(block.source)?.[1];
    const title = asTitle(plainText(block.source.replace(box, ''), env));
    // Without a box, a nested item is a detail of its parent.
    const isListed = everyItemCounts && block.depth === 1 && !isUnder('done') && tagOf(title) !== 'done';
    const isOpen = tick === undefined ? isListed && !/^(~~|✅|✔|☑)/.test(block.source) : !tick.trim();
    if (!isOpen || nothing.test(title)) continue;
    const blocking = isUnder('blocking') || tagOf(title) === 'blocking';
    items.push({ id: `${stemOf(path)}:${block.line + 1}`, title, blocking, decisionNeeded: null });
  }
  return items;
}
