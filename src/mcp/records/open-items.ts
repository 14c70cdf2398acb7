import type { Project } from '../projects/project.ts';
import type { Holdings } from '../search/catalog.ts';
import type { Gap } from './gaps.ts';
import { type LedgerItem, ledgerOf } from './ledger.ts';
import type { Summary } from './record.ts';

interface Named {
  id: string;
  name: string;
}

export interface NotCovered extends Gap {
  project: Named;
}

export interface OpenItems {
  /** Blocking first, and otherwise in the order of the projects. */
  items: { project: Project; item: LedgerItem }[];
  byProject: { project: Project; open: number; blocking: number }[];
  /** Projects that may have open items that are not listed. */
  notCovered: NotCovered[];
  /** How many registered projects are unavailable, and so not covered either. */
  unavailable: number;
}

/** The open items of the registered projects, with an account of every project that cannot tell. */
export function openItemsOf(
  registered: readonly Named[],
  { contents, pending }: Holdings<Summary>,
  blockingOnly: boolean,
): OpenItems {
  const found: OpenItems = { items: [], byProject: [], notCovered: [], unavailable: 0 };
  const others: OpenItems['items'] = [];
  for (const named of registered) {
    const held = contents.get(named.id);
    if (!held) {
      if (pending.includes(named.id))
        found.notCovered.push({
          project: named,
          code: 'indexing',
          reason: 'It is still being read; ask again shortly.',
        });
      else found.unavailable++;
      continue;
    }
    const { project } = held;
    const { openItems, blockingCount, gap } = ledgerOf(held);
    if (gap) found.notCovered.push({ project, ...gap });
    if (openItems.length > 0)
      found.byProject.push({ project, open: openItems.length, blocking: blockingCount });
    for (const item of openItems) (item.blocking ? found.items : others).push({ project, item });
  }
  return blockingOnly ? found : { ...found, items: found.items.concat(others) };
}
