import { closeSync, readSync } from 'node:fs';
import { sep } from 'node:path';
import { statIfThere } from '../storage/signature.ts';
import { openWithoutLinks } from './handle.ts';

// What lies among a project's source without being source. Names are folded.

const generated = new Set([
  ...['node_modules', 'bower_components', 'jspm_packages', '.pnpm-store', '.npm', '.yarn', '.cache'],
  ...['.next', '.nuxt', '.svelte-kit', '.angular', '.turbo', '.parcel-cache', '.nyc_output', '.wrangler'],
  ...['.venv', 'venv', 'site-packages', '__pycache__', '.tox', '.nox', '.eggs', '.ipynb_checkpoints'],
  ...['.mypy_cache', '.pytest_cache', '.ruff_cache', '.rproj.user', '_targets', '.quarto'],
  ...['.gradle', '.m2', '.dart_tool', '.stack-work', 'deriveddata', '.vs', '.ds_store'],
  // The skill's own record, which names unindexed entries.
  '.managed-state.json',
]);

const generatedPath =
  /(^|\/)(renv\/(library|staging)|packrat\/(lib|src)|vendor\/bundle|\.steward\/discussion)$/;

/** Dependencies, caches and tools' state, which nothing takes back. */
export function isGenerated(name: string, path: string): boolean {
  return generated.has(name) || generatedPath.test(path);
}

export const foreignMarks = ['.git', 'CACHEDIR.TAG', 'pyvenv.cfg'];

/** Another repository, or a cache or Python environment under any name. */
export function isForeignFolder(name: string, diskFolder: string): boolean {
  const holds = (mark: string): boolean => statIfThere(diskFolder + sep + mark) !== undefined;
  return name.endsWith('.git') || foreignMarks.some(holds);
}

const dataExtensions = [
  ...['csv', 'tsv', 'psv', 'tab', 'jsonl', 'ndjson', 'xls[xmb]?', 'f?ods', 'numbers'],
  ...['parquet', 'feather', 'arrow', 'orc', 'avro', 'h5', 'hdf5', 'np[yz]', 'pkl', 'pickle', 'mat'],
  ...['rds', 'rda', 'rdata', 'fst', 'qs', 'z?sav', 'dta', 'sas7bdat', 'xpt'],
  ...['(db3?|sqlite3?|duckdb)([-.](wal|shm|journal))?', 'mdb', 'accdb', 'dbf', '[ml]df', 'ibd', 'rdb'],
  ...['dump', 'dmp', 'pgdump', 'bson', 'bacpac'],
];
const wrapping = '(\\.(gz|bz2|xz|zst|zip|bak|old|orig)|~)';
const dataName = new RegExp(`\\.((${dataExtensions.join('|')})${wrapping}*|sql${wrapping}+)$`);
const dumpPath = /(^|[/._-])(dump|backup)s?([/._\d-].*)?\.sql$/;
// A migration is named after what it changes, which may well be `backup_codes`.
const migrationPath = /(^|\/)migrat(e|ions?)\//;
const headerBytes = 1024;
const dumpHeader =
  /^(--|#|\/\*).*\b(MySQL|SQL|MariaDB|database|cluster) dump\b|^PRAGMA foreign_keys=OFF;\s+BEGIN/im;

/** Tables, databases and dumps. Queries and migrations are source, so a `.sql` file is looked into. */
export function isDataFile(name: string, path: string, diskFile: string): boolean {
  if (!name.endsWith('.sql')) return dataName.test(name);
  return (dumpPath.test(path) && !migrationPath.test(path)) || hasDumpHeader(startOf(diskFile));
}

export function hasDumpHeader(bytes: Buffer): boolean {
  return dumpHeader.test(new TextDecoder().decode(bytes.subarray(0, headerBytes)));
}

function startOf(diskFile: string): Buffer {
  try {
    const { descriptor } = openWithoutLinks(diskFile, 'file');
    try {
      const bytes = Buffer.alloc(headerBytes);
      return bytes.subarray(0, readSync(descriptor, bytes));
    } finally {
      closeSync(descriptor);
    }
  } catch {
    // Then it cannot be read by anyone.
    return Buffer.alloc(0);
  }
}
