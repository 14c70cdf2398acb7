import { splitPath } from '../files/folders.ts';
import { isNeverShared } from '../files/never-shared.ts';
import { fold } from '../paths.ts';

export const indexName = 'index.md';
export const lastNumber = 999_999;

const documentName = /^D-(\d{6})__(.+)\.md$/s;
// What Windows forbids, what APFS does not know yet, and what would show a name back to front.
const unfit = /[<>:"/\\|?*\p{Cc}\p{Cs}\p{Cn}\u2028-\u202e\u2066-\u2069]+/gu;
const maxNameLength = 255;

export function idOf(number: number): string {
  return `D-${String(number).padStart(6, '0')}`;
}

/** What a document's file name says, or null for any other name. */
export function parseName(name: string): { number: number; topic: string } | null {
  const [, digits, topic] = documentName.exec(name) ?? [];
  return topic === undefined ? null : { number: Number(digits), topic: topic.normalize() };
}

/** A name that Windows, macOS and Linux all accept, as near to the topic as they allow. */
export function fileNameFor(number: number, topic: string): string {
  const nameOf = (stem: string): string => `${idOf(number)}__${stem || 'Discussion'}.md`;
  const letters = [
    ...topic
      .normalize()
      .replace(unfit, '/')
      .replace(/^[/ ]+|[/ ]+$/g, '')
      .replace(/ *\/[/ ]*/g, (gap) => (gap.includes(' ') ? ' ' : '-'))
      // Windows takes NAME~1.md for the short alias of another file.
      .replace(/~(?=\d)/g, '-'),
  ];
  while (!fits(nameOf(letters.join('')))) letters.pop();
  const stem = letters.join('');
  // A discussion of secrets.json is not itself a credential file, and must not be hidden as one.
  return nameOf(isNeverShared(fold(nameOf(stem))) ? stem.replaceAll('.', '-') : stem);
}

/** Linux counts bytes, and HFS+ the UTF-16 units of the decomposed form. */
function fits(name: string): boolean {
  return Buffer.byteLength(name) <= maxNameLength && name.normalize('NFD').length <= maxNameLength;
}

/** The ID that a document's path or file name starts with. */
export function idInPath(path: string): string {
  return splitPath(path).name.slice(0, idOf(0).length);
}
