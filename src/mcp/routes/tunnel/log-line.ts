import * as z from 'zod';
import { parseJson } from '../parse-json.ts';
import { type Problem, type ProblemCode, problem } from '../problems.ts';

const Entry = z.object({
  level: z.string(),
  msg: z.string(),
  error: z.string().optional(),
  status_code: z.number().optional(),
  error_code: z.string().optional(),
  error_message: z.string().optional(),
});
type Entry = z.infer<typeof Entry>;

export interface LogLine {
  text: string;
  /** How a poll went, if the line says. */
  poll?: Problem | 'recovered';
}

export function readLogLine(line: string): LogLine {
  const entry = parseJson(Entry, line);
  if (!entry) return { text: line };
  const text = `${entry.level} ${entry.msg}${entry.error ? `: ${entry.error}` : ''}`;
  if (entry.msg.startsWith('poller recovered')) return { text, poll: 'recovered' };
  if (!/^poll (failed|timed out)/.test(entry.msg)) return { text };
  return { text, poll: problem(causeOf(entry), entry.error_message ?? entry.error) };
}

function causeOf({ error_code: code, status_code: status }: Entry): ProblemCode {
  // The code goes first: these arrive with status 401, like a bad key.
  if (code === 'tunnel_use_forbidden') return 'no_permission';
  if (code === 'tunnel_active_organization_required' || code === 'tunnel_missing_principals') {
    return 'no_organization';
  }
  if (status === undefined || status === 407) return 'network';
  if (status === 401) return 'key_rejected';
  if (status === 403 && code !== 'unsupported_country_region_territory') return 'no_permission';
  return status === 404 ? 'tunnel_unknown' : 'openai_refused';
}
