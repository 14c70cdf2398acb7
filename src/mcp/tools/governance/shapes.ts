import * as z from 'zod';
import type { Project } from '../../projects/project.ts';
import type { Found } from '../../records/finder.ts';
import { type LedgerItem, ledgerOf } from '../../records/ledger.ts';
import { decisionStatuses, type Summary } from '../../records/record.ts';
import { describeDecision } from '../../records/summarise.ts';
import type { Contents } from '../../search/shelf.ts';
import type { Call } from '../call.ts';
import { fileUrl } from '../file-links.ts';

// What several tools return: each schema, and beside it the function that fills it in.

const text = z.string();
const textOrNull = text.nullable();
const count = z.number();

export const discoveryShape = z.object({
  mode: z.literal('registered'),
  status: z.enum(['ready', 'partial', 'config_missing', 'config_error']),
  registered_paths: count,
  projects_found: count,
  error_count: count,
});

export const chunkShape = z.object({
  project_id: text,
  path: text,
  encoding: z.enum(['utf-8', 'base64']),
  mime_type: text,
  size: count,
  modified_ns: count,
  offset: count,
  bytes_read: count,
  sha256_chunk: text,
  next_offset: count.nullable(),
  masked: z.boolean().describe('Credentials in this file were replaced with asterisks.'),
  content: text,
});

export const projectShape = z.object({
  id: text,
  name: text,
  root: text,
  skill: text,
  version: textOrNull,
  registry: textOrNull,
  file_access: z.enum(['governance-only', 'source']),
  open_items: count.nullable(),
  decisions: count.nullable(),
});

export function describeProject(
  call: Call,
  project: Project,
  held: Contents<Summary> | undefined,
): z.output<typeof projectShape> {
  const { id, name, root, layout } = project;
  return {
    id,
    name,
    root,
    skill: layout.skill,
    version: layout.version,
    registry: layout.registry,
    file_access: call.may('source:read', project) ? 'source' : 'governance-only',
    ...countsOf(held),
  };
}

function countsOf(held: Contents<Summary> | undefined): {
  open_items: number | null;
  decisions: number | null;
} {
  const ledger = held && ledgerOf(held);
  return {
    open_items:
      ledger && (ledger.gap === null || ledger.openItems.length > 0) ? ledger.openItems.length : null,
    decisions: ledger?.knowsDecisions ? ledger.decisions.length : null,
  };
}

export const itemShape = z.object({
  project_id: text,
  project: text,
  id: text,
  title: text,
  blocking: z.boolean(),
  decision_needed: textOrNull,
  path: text,
});

export function describeItem(call: Call, project: Project, item: LedgerItem): z.output<typeof itemShape> {
  const { id, title, blocking, decisionNeeded, document } = item;
  call.trail.touched(project, document.path);
  return {
    project_id: project.id,
    project: project.name,
    id,
    title,
    blocking,
    decision_needed: decisionNeeded,
    path: document.path,
  };
}

export const decisionShape = z.object({
  project_id: text,
  project: text,
  id: text,
  title: text,
  status: z.enum(decisionStatuses),
  status_text: textOrNull,
  date: textOrNull,
  decision: textOrNull,
  why: textOrNull,
  replaced_by: textOrNull.describe('The ID of the decision that holds today in its place.'),
  path: text,
  url: text,
});

export function describeDecisions(call: Call, found: readonly Found[]): z.output<typeof decisionShape>[] {
  return found.flatMap(({ project, path, title, text, decision: record }) => {
    if (!record) return [];
    call.trail.touched(project, path);
    const { statusText, decision, why } = describeDecision(text);
    return {
      project_id: project.id,
      project: project.name,
      id: record.id,
      title,
      status: record.status,
      status_text: statusText,
      date: record.date,
      decision,
      why,
      replaced_by: record.successors.at(-1)?.id ?? null,
      path,
      url: fileUrl(call.caller, { projectId: project.id, path }),
    };
  });
}

/** How a ranked answer says that it is less than was asked for. */
export const caveatFields = {
  truncated: z.boolean().describe('Some project is still being indexed and is left out; ask again shortly.'),
  partial: z.boolean().describe('No document has every word of the query, so these are the nearest.'),
  masked: z.boolean().describe('Credentials in one of these documents were replaced with asterisks.'),
};
