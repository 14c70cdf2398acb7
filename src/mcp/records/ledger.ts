import type { Contents, Document } from '../search/shelf.ts';
import { decisionGap, type Gap, itemGap } from './gaps.ts';
import type { Decision, DecisionStatus, OpenItem, Summary } from './record.ts';
import { resolveReplacements } from './replacements.ts';

export interface LedgerDecision extends Pick<Decision, 'id' | 'status' | 'date'> {
  document: Document<Summary>;
  title: string;
  /** The number in its ID. */
  number: number;
  /** What replaced it, step by step, ending with the decision that holds today. */
  successors: readonly LedgerDecision[];
}

export interface LedgerItem extends OpenItem {
  document: Document<Summary>;
}

/** One project's decisions and open items, as its visible documents state them. */
export interface Ledger {
  /** Newest first. */
  decisions: readonly LedgerDecision[];
  decisionAt: ReadonlyMap<string, LedgerDecision>;
  /** Blocking first. */
  openItems: readonly LedgerItem[];
  blockingCount: number;
  /** Why there may be open items besides these, or null if there are none. */
  gap: Gap | null;
  /** The same for decisions. */
  decisionGap: Gap | null;
  knowsDecisions: boolean;
}

const ledgers = new WeakMap<Contents<Summary>, Ledger>();

export function ledgerOf(contents: Contents<Summary>): Ledger {
  const ledger = ledgers.get(contents) ?? drawUp(contents);
  ledgers.set(contents, ledger);
  return ledger;
}

/** Undated records come last. Among equals a higher number is newer. */
export function newestFirst(a: LedgerDecision, b: LedgerDecision): number {
  const [first, second] = [a.document.path, b.document.path];
  return compare(b.date ?? '', a.date ?? '') || b.number - a.number || compare(second, first);
}

function drawUp(contents: Contents<Summary>): Ledger {
  const decisionAt = decisionsOf(contents.documents);
  // A proposal that another record replaced waits for nobody.
  const items = contents.documents
    .filter(({ path }) => (decisionAt.get(path)?.status ?? 'proposed') === 'proposed')
    .sort((a, b) => compare(a.path, b.path))
    .flatMap((document) => document.summary?.openItems?.map((item) => ({ ...item, document })) ?? []);
  const { layout, memory, entry } = contents.project;
  return {
    decisions: [...decisionAt.values()].sort(newestFirst),
    decisionAt,
    openItems: items.sort((a, b) => Number(b.blocking) - Number(a.blocking)),
    blockingCount: items.filter(({ blocking }) => blocking).length,
    gap: itemGap(contents),
    decisionGap: decisionGap(contents),
    knowsDecisions:
      layout.skill === 'plain' || memory !== null || (layout.memory === null && entry.records.length > 0),
  };
}

function decisionsOf(documents: readonly Document<Summary>[]): Map<string, LedgerDecision> {
  const records = documents.flatMap((document) => {
    const { path, summary } = document;
    return summary?.decision ? { document, path, title: summary.title, decision: summary.decision } : [];
  });
  const chains = resolveReplacements(records);
  const decisionAt = new Map<string, LedgerDecision>();
  for (const { document, path, title, decision } of records) {
    const status = chains.has(path) ? statusOnceReplaced(decision.status) : decision.status;
    decisionAt.set(path, {
      document,
      title,
      id: decision.id,
      number: numberOf(decision.id),
      date: decision.date,
      status,
      successors: [],
    });
  }
  for (const [path, chain] of chains) {
    const replaced = decisionAt.get(path);
    if (replaced) replaced.successors = chain.flatMap((step) => decisionAt.get(step) ?? []);
  }
  return decisionAt;
}

/** A successor may be the only record to say so. */
function statusOnceReplaced(stated: DecisionStatus): DecisionStatus {
  return stated === 'active' || stated === 'unknown' || stated === 'proposed' ? 'superseded' : stated;
}

function numberOf(id: string): number {
  return Number(/\d+/.exec(id)?.[0] ?? 0);
}

function compare(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
