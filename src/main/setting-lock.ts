import type { Source } from '../mcp/settings/resolve.ts';

interface Lock {
  name: string;
  /** The `.env` file; null for the environment itself. */
  file: string | null;
}

/** The variable that fixes a setting, if one does. The app writes only the settings file, which ranks lower. */
export function lockOf(source: Source | undefined): Lock | undefined {
  if (!source || source.kind === 'settings-file') return undefined;
  return { name: source.name, file: source.kind === 'env-file' ? source.label : null };
}
