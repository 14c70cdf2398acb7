import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

export const logLevels = ['debug', 'info', 'warn', 'error', 'silent'] as const;
export type LogLevel = (typeof logLevels)[number];

/** Messages never hold a token, a password, a key or document text. */
export type Log = Record<Exclude<LogLevel, 'silent'>, (message: string) => void>;

const rotateAtBytes = 1024 * 1024;

/** Writes to stderr, because stdout may carry the protocol, and to a file with one predecessor. */
export function createLog(file: string, threshold: () => LogLevel): Log {
  const writer = (level: LogLevel) => (message: string) => {
    if (logLevels.indexOf(level) < logLevels.indexOf(threshold())) return;
    const line = `${new Date().toISOString()} ${level} ${message.replace(/\p{Cc}+/gu, ' ')}\n`;
    // A client that has died takes the pipe with it, which must not end the process in turn.
    if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => {});
    process.stderr.write(line);
    append(file, line);
  };
  return { debug: writer('debug'), info: writer('info'), warn: writer('warn'), error: writer('error') };
}

function append(file: string, line: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    appendFileSync(file, line, { mode: 0o600 });
    if (statSync(file).size > rotateAtBytes) renameSync(file, `${file}.1`);
  } catch {
    // A full disk must not fail the call being logged, and stderr already has the line.
  }
}
