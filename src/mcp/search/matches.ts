import type { Titled } from './collection.ts';
import type { Consult } from './consultation.ts';
import type { Library } from './library.ts';
import { matchingAll, matchingAny, type Query } from './query.ts';
import type { Contents, Document } from './shelf.ts';

export interface Wanted<Summary> {
  accepts(document: Document<Summary>, held: Contents<Summary>): boolean;
  /** How many of the best to rank. */
  count: number;
}

export interface Matching<Summary> {
  /** In no order. */
  all: Document<Summary>[];
  best: Document<Summary>[];
  /** No document has every term, so these have some. */
  partial: boolean;
}

/** Only what the caller may see counts, also in deciding whether a match is partial. */
export function matchesOf<Summary extends Titled>(
  query: Query,
  { accepts, count }: Wanted<Summary>,
  { index, documents }: Library<Summary>,
  consult: Consult<Summary>,
): Matching<Summary> {
  const accepted = (ids: number[]): Document<Summary>[] => {
    const found: Document<Summary>[] = [];
    for (const id of ids) {
      const document = documents.get(id);
      const held = document && consult(document.projectId);
      if (held && accepts(document, held)) found.push(document);
    }
    return found;
  };
  const find = (expression: string, partial: boolean): Matching<Summary> | null => {
    const ids = index.matches(expression);
    const all = accepted(ids);
    if (all.length === 0) return null;
    // At worst, every match that was turned away ranks higher.
    const best = accepted(index.best(expression, Math.min(count, all.length) + ids.length - all.length));
    return { all, best: best.slice(0, count), partial };
  };
  const full = query.terms.length > 0 ? find(matchingAll(query), false) : null;
  const nearest = full ?? (query.fragments.length > 1 ? find(matchingAny(query), true) : null);
  return nearest ?? { all: [], best: [], partial: false };
}
