import type { DecisionStatus } from './record.ts';
import { statusWords } from './vocabulary.ts';

const longestFirst = [...statusWords.keys()].sort((a, b) => b.length - a.length).join('|');
const lead = /[^\p{L}\uE000]*(?:x\] *|:\w+: *|status: *)?(?:part(?:ly|ially) |parcialmente |部分|一部)?/u
  .source;
const opening = new RegExp(`^${lead}(${longestFirst})(?![a-z]|しない|せず|予定)(?:済み?)?(.*)`, 'u');
const onlyDetails = /^\s*(?:$|[^\p{L}\s]|(?:by|on|in|as of|em|por|pel[ao])\b)/u;

/** The status that opens a statement, and the words after it. */
export function openingStatus(statement: string): { status: DecisionStatus; rest: string } | undefined {
  const [, word = '', rest = ''] = opening.exec(statement) ?? [];
  const status = statusWords.get(word);
  return status && { status, rest };
}

/** "Rejected on 3 May" is a status; "Rejected options are below" only starts like one. */
export function isBareStatus(rest: string): boolean {
  return onlyDetails.test(rest);
}

/** An unticked box, or a template's list of choices, states nothing. */
export function isChoice(statement: string): boolean {
  const choices = new Set(statement.split(/[|/,]/).flatMap((part) => openingStatus(part)?.status ?? []));
  return statement.startsWith('[ ]') || choices.size > (/\|| \/ /.test(statement) ? 1 : 2);
}

const stages: DecisionStatus[] = [
  'unknown',
  'proposed',
  'active',
  'rejected',
  'deprecated',
  'superseded',
  'invalidated',
];

/** A record only moves forward, so of the stages that it lists the furthest is today's. */
export function furthest(statuses: DecisionStatus[]): DecisionStatus {
  return stages.findLast((stage) => statuses.includes(stage)) ?? 'unknown';
}
