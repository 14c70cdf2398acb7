import { posix } from 'node:path';
import { idKey, nameOf } from './identity.ts';
import type { Decision, Reference } from './record.ts';
import { foldWords } from './vocabulary.ts';

interface Located {
  path: string;
  decision: Decision;
}

/** A longer chain skips to its end, which keeps the work linear. */
const longestChain = 20;

/** Finds the record that a reference means. A name that fits several records finds none. */
function finder(records: readonly Located[]): (reference: Reference, from: Located) => Located | undefined {
  const known = new Map<string, Located | undefined>();
  const keys = ({ path, id }: Reference, folder: string): string[] => [
    ...(path ? [`path ${foldWords(path)}`, `name ${foldWords(nameOf(path))}`] : []),
    ...(id ? [`id ${folder}/${idKey(id)}`, `id ${idKey(id)}`] : []),
  ];
  for (const record of records) {
    for (const key of keys({ path: record.path, id: record.decision.id }, posix.dirname(record.path))) {
      known.set(key, known.has(key) ? undefined : record);
    }
  }
  return (reference, from) => {
    const folder = posix.dirname(reference.path ?? from.path);
    // A dead link may mean a renamed file in its folder, but never a namesake in another.
    const tried = keys(reference, folder).slice(0, 3);
    return tried.map((key) => known.get(key)).find((found) => found && found !== from);
  };
}

function tookEffect({ decision }: Located): boolean {
  return decision.status !== 'proposed' && decision.status !== 'rejected';
}

function successors(records: readonly Located[]): Map<Located, Located> {
  const find = finder(records);
  const next = new Map<Located, Located>();
  for (const record of records.filter(tookEffect)) {
    for (const reference of record.decision.replaces) {
      const old = find(reference, record);
      if (old && !old.decision.partlyReplaced) next.set(old, record);
    }
  }
  // A record's own word about its successor outweighs the claims of others.
  for (const record of records) {
    const named = record.decision.replacedBy.map((reference) => find(reference, record));
    const successor = named.find((found) => found && tookEffect(found));
    if (successor) next.set(record, successor);
  }
  return next;
}

/**
 * Maps the path of each replaced record to the paths that followed it, ending with the one that holds
 * today. The chain is empty when none does. Records that replace each other in a circle are left out.
 */
export function resolveReplacements(records: readonly Located[]): Map<string, string[]> {
  const next = successors(records);
  const chains = new Map<string, string[]>();
  const seen = new Set<Located>();
  for (const start of next.keys()) {
    const trail: Located[] = [];
    let end = start;
    for (let step = next.get(end); step && !seen.has(end); step = next.get(end)) {
      seen.add(end);
      trail.push(end);
      end = step;
    }
    const rest = chains.get(end.path);
    if (next.has(end) && !rest) continue;
    const holds = rest ? rest.length > 0 : ['active', 'unknown'].includes(end.decision.status);
    let chain = holds ? [end.path, ...(rest ?? [])] : [];
    for (const { path } of trail.reverse()) {
      if (chain.length > longestChain) chain.splice(longestChain - 1, 1);
      chains.set(path, chain);
      if (holds) chain = [path, ...chain];
    }
  }
  return chains;
}
