import type { Document } from './document.ts';
import type { Decision, DecisionStatus } from './record.ts';
import { type Prose, proseOf, referencesIn } from './references.ts';
import { inPart, replacementPhrases, statusWords } from './vocabulary.ts';

type Standing = Omit<Decision, 'id' | 'date'>;

/** A record only moves forward, so of the stages that it lists the furthest is today's. */
const stages: DecisionStatus[] = [
  'unknown',
  'proposed',
  'active',
  'rejected',
  'deprecated',
  'superseded',
  'invalidated',
];
const longestFirst = [...statusWords.keys()].sort((a, b) => b.length - a.length).join('|');
const openingWord = new RegExp(
  `^[^\\p{L}]*(?::\\w+: *|status: *)?(${longestFirst})(?![a-z]|しない|せず|予定)`,
  'u',
);
const statementBreak = /[\n;。]|\.\s|→|-+>|=>|——/;
const notYet = /\b(?:not|never|will|would|may|might|could|to be|if|once|when|nao|sera)\b|[不未将若]|予定/;
const wholeRecord = /^[^\p{L}]*(?:(?:this|it|esta|este)\b.{0,30}|[本此该].{0,8})?$/u;

function openingStatus(statement: string): DecisionStatus | undefined {
  return statusWords.get(openingWord.exec(statement)?.[1] ?? '');
}

/** An unticked box, or a template's list of choices, states nothing. */
function isChoice(statement: string): boolean {
  const choices = new Set(statement.split(/[|/,]/).map(openingStatus).filter(Boolean));
  return statement.trimStart().startsWith('[ ]') || choices.size > (/\|| \/ /.test(statement) ? 1 : 2);
}

function advance(standing: Standing, status: DecisionStatus = 'unknown'): void {
  if (stages.indexOf(status) > stages.indexOf(standing.status)) standing.status = status;
}

function statementsOf({ text }: Prose): string[] {
  // A line may be wrapped between "superseded by" and the record that it names.
  const unwrapped = text.replace(/\b(by|supersedes|por|pel[ao]):? *\n/g, '$1 ');
  return unwrapped.split(statementBreak, 30).map((statement) => statement.trim().slice(0, 300));
}

interface Replacement {
  direction: 'replacedBy' | 'replaces';
  before: string;
  others: string;
}

function replacementIn(clause: string): Replacement | undefined {
  for (const [direction, phrase] of replacementPhrases) {
    const found = phrase.exec(clause);
    if (!found) continue;
    const before = clause.slice(0, found.index);
    return notYet.test(before) ? undefined : { direction, before, others: found[1] ?? '' };
  }
  return undefined;
}

/** Splits "Accepted, supersedes 3, superseded by 9" so that each phrase keeps its own records. */
function clausesOf(statement: string): string[] {
  return statement.split(/(?:[,(]|\band\b)\s*(?=(?:\w+ly )?(?:super[sc]|replace|amend|see\b)|取代|已?被)/);
}

function readStatement(
  standing: Standing,
  statement: string,
  prose: Prose,
  path: string,
  isStatus: boolean,
): void {
  if (isChoice(statement)) return;
  const isPartial = inPart.test(statement);
  for (const clause of clausesOf(statement)) {
    const stated = isStatus
      ? openingStatus(clause.replace(/^\[x\]|^part(ly|ially)|^部分|^一部/, ''))
      : undefined;
    if (stated === 'superseded' && isPartial) standing.partlyReplaced = true;
    else advance(standing, stated);
    const replacement = replacementIn(clause);
    if (!replacement) continue;
    const { direction, before, others } = replacement;
    const isAboutThis = wholeRecord.test(before) || openingStatus(before) !== undefined;
    if (!isStatus && !isAboutThis) continue;
    const references = referencesIn(others, prose, path);
    if (direction === 'replaces') {
      if (!isPartial && !/[\uE001\d]\s*(?:['’]s|的|の)/.test(others)) standing.replaces.push(...references);
    } else if (isPartial || !isAboutThis) standing.partlyReplaced = true;
    else {
      standing.replacedBy.push(...references);
      const namesSuccessor = references.length > 0 && !stated;
      if (namesSuccessor) advance(standing, 'superseded');
    }
  }
}

/** Whether a record holds, and which records it replaced or gave way to. */
export function standingOf({ fields, env }: Document, path: string): Standing {
  const standing: Standing = { status: 'unknown', replacedBy: [], replaces: [] };
  for (const label of ['status', 'header', 'links'] as const) {
    for (const source of fields.get(label)?.slice(0, 20) ?? []) {
      const prose = proseOf(source, env);
      for (const statement of statementsOf(prose))
        readStatement(standing, statement, prose, path, label === 'status');
    }
  }
  for (const direction of ['replacedBy', 'replaces'] as const) {
    for (const source of fields.get(direction)?.slice(0, 100) ?? []) {
      const prose = proseOf(source, env);
      const references = referencesIn(prose.text.slice(0, 1000), prose, path);
      if (!inPart.test(prose.text)) standing[direction].push(...references);
      else if (direction === 'replacedBy') standing.partlyReplaced = true;
    }
  }
  const wasInForce = standing.status === 'unknown' || standing.status === 'active';
  if (wasInForce && standing.replacedBy.length > 0) standing.status = 'superseded';
  if (standing.partlyReplaced) advance(standing, 'active');
  return standing;
}
