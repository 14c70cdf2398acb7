import type { RouteParts } from '../parts.ts';
import { isProblem, type Problem, problem } from '../problems.ts';

export interface Credentials {
  id: string;
  key: string;
}

export function checkTunnelId(id: string | undefined): string | Problem {
  if (!id) return problem('tunnel_id_missing');
  return /^tunnel_([a-z0-9]{4}_)?[a-z0-9]{32}$/.test(id) ? id : problem('tunnel_id_malformed');
}

export function checkKey(key: string | undefined): string | Problem {
  if (!key) return problem('key_missing');
  // The two are pasted one after the other, and an ID would pass for a key.
  return /^[\w-]+$/.test(key) && !key.startsWith('tunnel_') ? key : problem('key_malformed');
}

export async function readCredentials({ settings, storedKey }: RouteParts): Promise<Credentials | Problem> {
  const id = checkTunnelId(settings.values.tunnel_id);
  if (isProblem(id)) return id;
  try {
    const key = checkKey(settings.values.tunnel_key ?? (await storedKey?.(settings.stateFolder)));
    return isProblem(key) ? key : { id, key };
  } catch {
    return problem('key_locked');
  }
}
