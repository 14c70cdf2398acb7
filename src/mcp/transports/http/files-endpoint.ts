import type { Caller } from '../../access/caller.ts';
import { type ErrorCode, StewardError } from '../../errors.ts';
import { contentTypeOf } from '../../files/chunk.ts';
import { parseFileLink } from '../../tools/file-links.ts';
import type { Gate } from '../../tools/gate.ts';
import { readLimit, readShared } from '../../tools/governance/file-tools.ts';
import { MissingScope, scopeChallenge } from '../../tools/results.ts';

const statuses: Partial<Record<ErrorCode, number>> = {
  invalid_input: 400,
  not_allowed: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  not_text: 415,
  unavailable: 503,
};

// A project's file must never run as a page of this origin, which also takes the owner password.
const inert = {
  'Content-Security-Policy': "default-src 'none'; sandbox",
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

/** A cited file, under the same rules and in the same record as `read_file`. */
export async function serveFile(gate: Gate, request: Request, caller: Caller): Promise<Response> {
  try {
    return await gate.guard(
      caller,
      { name: '/files', scope: 'governance:read' },
      request.signal,
      async (call) => {
        const { projectId, path } = parseFileLink(request.url);
        const project = call.project(projectId);
        const file = readShared(call, project, path);
        if (file.bytes.length > readLimit(call, project, file)) {
          throw new StewardError(
            'too_large',
            'That file is too large to send whole; read_file returns it in parts.',
          );
        }
        const type = contentTypeOf(file);
        const headers = {
          ...inert,
          'Content-Type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
          'Steward-Masked': String(file.masked),
        };
        return { value: new Response(new Uint8Array(file.bytes), { headers }), bytes: file.bytes.length };
      },
    );
  } catch (error) {
    if (!(error instanceof StewardError)) throw error;
    const challenge = error instanceof MissingScope && { 'WWW-Authenticate': scopeChallenge(error, caller) };
    return Response.json(
      { error: error.code, error_description: error.message },
      { status: statuses[error.code] ?? 500, headers: { ...inert, ...challenge } },
    );
  }
}
