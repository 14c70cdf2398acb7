import { dateIn } from './dates.ts';
import { type Document, readDocument } from './document.ts';
import { type Fields, textOf } from './fields.ts';
import { isNumbered, isTemplateOrIndex, nameOf, recordId, stemOf, withoutNumber } from './identity.ts';
import { abridge, asExcerpt, asTitle, plainText } from './inline.ts';
import { noteItems } from './note-items.ts';
import type { Decision, DecisionText, DocumentRole, OpenItem, Summary } from './record.ts';
import { standingOf } from './standing.ts';
import type { Label } from './vocabulary.ts';

function passage({ fields, env }: Document, label: Label): string {
  const paragraphs = fields.get(label)?.slice(0, 12) ?? [];
  return paragraphs
    .map((source) => plainText(source, env))
    .join(' ')
    .trim();
}

function decisionOf(document: Document, path: string): Decision {
  const { fields } = document;
  const standing = standingOf(document, path);
  // The date beside "superseded" is that of the record's end.
  const status = ['active', 'proposed', 'rejected'].includes(standing.status) ? textOf(fields, 'status') : '';
  const stated = [textOf(fields, 'date'), nameOf(path), status, textOf(fields, 'updated')];
  const date = stated.reduce<string | null>((found, text) => found ?? (text ? dateIn(text) : null), null);
  return { id: recordId(path), date, ...standing };
}

function attentionItem(document: Document, path: string, title: string): OpenItem {
  const blocking = /^(true|yes)\b/i.test(textOf(document.fields, 'blocking'));
  return {
    id: stemOf(path),
    title,
    blocking,
    decisionNeeded: asExcerpt(passage(document, 'decisionNeeded')),
  };
}

function recordSummary(document: Document, path: string, title: string): Summary {
  const readsAsRecord = isNumbered(path) || document.fields.has('status') || document.fields.has('decision');
  if (!readsAsRecord || isTemplateOrIndex(path)) return { title };
  const decision = decisionOf(document, path);
  if (decision.status !== 'proposed') return { title, decision };
  const decisionNeeded = asExcerpt(passage(document, 'decision'));
  return { title, decision, openItems: [{ id: decision.id, title, blocking: false, decisionNeeded }] };
}

function titleOf({ statedTitle, fields }: Document, role: DocumentRole): string {
  if (statedTitle && role !== 'record') return statedTitle;
  return withoutNumber(statedTitle || textOf(fields, 'title'));
}

function statesEntry(fields: Fields): boolean {
  return fields.has('title') && fields.has('status');
}

export function summarise(path: string, text: string, role: DocumentRole): Summary {
  const document = readDocument(text, role === 'memory-entry' ? statesEntry : undefined);
  const title = asTitle(titleOf(document, role) || nameOf(path));
  switch (role) {
    case 'memory-entry':
      return { title, decision: decisionOf(document, path) };
    case 'attention-entry':
      return { title, openItems: [attentionItem(document, path, title)] };
    case 'record':
      return recordSummary(document, path, title);
    case 'note': {
      const openItems = noteItems(path, document);
      return openItems ? { title, openItems, ...(document.isCut && { hasMoreItems: true }) } : { title };
    }
    case 'other':
      return { title };
  }
}

/** MADR gives the choice and its reason in one sentence; a quoted choice may itself hold "because". */
const chosenBecause =
  /^((?:Chosen option|Opção escolhida):? ?(?:".{0,200}?"|'.{0,200}?')?.{0,300}?),? (?:because|porque|pois)\b:?\s*(.+)/i;

export function describeDecision(text: string): DecisionText {
  const document = readDocument(text);
  const outcome = passage(document, 'decision');
  const [, choice = outcome, reason] = chosenBecause.exec(outcome) ?? [];
  return {
    statusText: abridge(passage(document, 'status'), 200) || null,
    decision: asExcerpt(choice),
    why: asExcerpt(passage(document, 'why') || reason || passage(document, 'context')),
  };
}
