import { type Problem, problem } from '../problems.ts';

export function tunnelIdProblem(id: string | undefined): Problem | undefined {
  if (!id) return problem('tunnel_id_missing');
  return /^tunnel_([a-z0-9]{4}_)?[a-z0-9]{32}$/.test(id) ? undefined : problem('tunnel_id_malformed');
}

export function keyProblem(key: string | undefined): Problem | undefined {
  if (!key) return problem('key_missing');
  // The two are pasted one after the other, and an ID would pass for a key.
  return /^[\w-]+$/.test(key) && !key.startsWith('tunnel_') ? undefined : problem('key_malformed');
}
