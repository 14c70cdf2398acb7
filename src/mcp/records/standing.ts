import type { Document } from './document.ts';
import type { Decision, DecisionStatus, Reference } from './record.ts';
import { type Prose, proseOf, referencesIn } from './references.ts';
import { furthest, isBareStatus, isChoice, openingStatus } from './status-words.ts';
import {
  inPart,
  merelyRelated,
  nothing,
  notYet,
  pieceOfRecord,
  replacementPhrases,
  thisRecord,
} from './vocabulary.ts';

type Direction = 'replacedBy' | 'replaces';

/** One thing that a record says of itself. `others` is the text that names other records. */
type Claim = { status: DecisionStatus } | { direction: Direction; others: string } | 'partly replaced';

const statementBreak = /[\n;。]|\.\s|(?:→|-+>|=>)(?!\s*(?:\uE000|adr|\d))|——/;
const clauseBreak = /(?:[,(]|\band\b)\s*(?=(?:\w+ly )?(?:super[sc]|replace|amend|extend)|取代|已?被)/;

/** Splits "Accepted, supersedes 3; superseded by 9" so that each phrase keeps its own records. */
function clausesOf({ text }: Prose): string[] {
  const unwrapped = text.replace(/\b(by|supersedes|por|pel[ao]):? *\n/g, '$1 ');
  return unwrapped
    .split(statementBreak, 30)
    .map((statement) => statement.trim().slice(0, 300))
    .filter((statement) => statement && !isChoice(statement))
    .flatMap((statement) => statement.split(clauseBreak));
}

/** A remark limits a replacement only if it says so at once: "(in part)", not "(as part of the move)". */
function isPartial(clause: string): boolean {
  const [main = '', ...remarks] = clause.split(/[(,—–]| - /);
  return (
    inPart.test(main) ||
    remarks.some(
      (remark) =>
        remark
          .trim()
          .replace(/^(in|em) /, '')
          .search(inPart) === 0,
    )
  );
}

/** Drops the remarks about the records that a text names, since those can name others. */
function withoutRemarks(others: string): string {
  return (
    others.replace(/(?<=(?:\uE001|[a-z][- ]?\d{1,6}) ?)\([^)]*\)?/g, '').split(merelyRelated, 1)[0] ?? ''
  );
}

function relation(direction: Direction, named: string, whole: boolean): Claim[] {
  const others = withoutRemarks(named);
  if (direction === 'replacedBy') return [whole ? { direction, others } : 'partly replaced'];
  return whole && !pieceOfRecord.test(others) ? [{ direction, others }] : [];
}

function phraseClaims(clause: string, inStatus: boolean): Claim[] | undefined {
  for (const [direction, phrase] of replacementPhrases) {
    const found = phrase.exec(clause);
    if (!found) continue;
    const before = clause.slice(0, found.index);
    const ofThisRecord = thisRecord.test(before) || (inStatus && openingStatus(before) !== undefined);
    if (notYet.test(before) || clause.includes('予定') || !(inStatus || ofThisRecord)) return [];
    return relation(direction, found[1] ?? '', ofThisRecord && !isPartial(clause));
  }
  return undefined;
}

function statusClaims(clause: string, isFirst: boolean): Claim[] {
  const opening = openingStatus(clause);
  const phrased = phraseClaims(clause, true);
  if (!opening || !(isFirst || isBareStatus(opening.rest))) return phrased ?? [];
  const { status, rest } = opening;
  if (status !== 'superseded') return [{ status }, ...(phrased ?? [])];
  return isPartial(clause)
    ? ['partly replaced']
    : [{ status }, { direction: 'replacedBy', others: withoutRemarks(rest) }];
}

/** A notice below the title: a sentence about the record, or just "Superseded, see ADR-9". */
function noticeClaims(clause: string): Claim[] {
  const { status, rest = '' } = openingStatus(clause) ?? {};
  const isRetired = (status === 'superseded' || status === 'deprecated') && /^\P{L}*(?:see\b|$)/u.test(rest);
  return isRetired ? statusClaims(clause, true) : (phraseClaims(clause, false) ?? []);
}

function fieldClaims(direction: Direction, { text }: Prose): Claim[] {
  return nothing.test(text) ? [] : relation(direction, text, !isPartial(text));
}

const readers = {
  status: (prose, isFirst) =>
    clausesOf(prose).flatMap((clause, at) => statusClaims(clause, isFirst && at === 0)),
  header: (prose) => clausesOf(prose).flatMap(noticeClaims),
  links: (prose) => clausesOf(prose).flatMap((clause) => phraseClaims(clause, false) ?? []),
  replacedBy: (prose) => fieldClaims('replacedBy', prose),
  replaces: (prose) => fieldClaims('replaces', prose),
} satisfies Record<string, (prose: Prose, isFirst: boolean) => Claim[]>;

/** Whether a record holds, and which records it replaced or gave way to. */
export function standingOf({ fields, env }: Document, path: string): Omit<Decision, 'id' | 'date'> {
  const statuses: DecisionStatus[] = [];
  const related: Record<Direction, Reference[]> = { replacedBy: [], replaces: [] };
  let partly = false;
  for (const label of ['status', 'header', 'links', 'replacedBy', 'replaces'] as const) {
    for (const [at, source] of (fields.get(label) ?? []).slice(0, 50).entries()) {
      const prose = proseOf(source, env);
      for (const claim of readers[label](prose, at === 0)) {
        if (claim === 'partly replaced') partly = true;
        else if ('status' in claim) statuses.push(claim.status);
        else related[claim.direction].push(...referencesIn(claim.others, prose, path));
      }
    }
  }
  const stated = furthest(statuses);
  const holds = stated === 'unknown' || stated === 'active';
  if (holds && related.replacedBy.length > 0) return { status: 'superseded', ...related };
  return holds && partly
    ? { status: 'active', ...related, partlyReplaced: true }
    : { status: stated, ...related };
}
