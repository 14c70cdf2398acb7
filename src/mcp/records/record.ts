export const decisionStatuses = [
  'active',
  'proposed',
  'superseded',
  'invalidated',
  'rejected',
  'deprecated',
  'unknown',
] as const;
export type DecisionStatus = (typeof decisionStatuses)[number];

/** What a document is for, which follows from where its project's layout keeps it. */
export type DocumentRole =
  | 'memory-entry'
  | 'attention-entry'
  /** A file in a folder of decision records; it may still be a template or an index. */
  | 'record'
  /** A file in `docs/memory/` or `memory-bank/`. */
  | 'note'
  /** A registry or an index. */
  | 'other';

/** Another decision as a record names it: by a project-relative path, by an ID, or by both. */
export interface Reference {
  path?: string;
  id?: string;
}

export interface Decision {
  id: string;
  status: DecisionStatus;
  /** `YYYY-MM-DD`. */
  date: string | null;
  replacedBy: Reference[];
  replaces: Reference[];
  /** The record says that only a part of it was replaced, so it still holds. */
  partlyReplaced?: true;
}

export interface DecisionText {
  statusText: string | null;
  /** Abridged. */
  decision: string | null;
  /** Abridged. */
  why: string | null;
}

export interface OpenItem {
  id: string;
  title: string;
  blocking: boolean;
  decisionNeeded: string | null;
}

/** What lists and rankings need to know of a document. Plain JSON, kept in memory for each one. */
export interface Summary {
  title: string;
  decision?: Decision;
  openItems?: OpenItem[];
  /** A list of work that is too long for all of its items to be read. */
  hasMoreItems?: true;
  /** The document holds a masked credential. */
  masked?: true;
}
