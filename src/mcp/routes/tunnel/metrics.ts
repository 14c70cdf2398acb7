import { readFile } from 'node:fs/promises';
import { get, type IncomingMessage, type RequestOptions } from 'node:http';
import { text } from 'node:stream/consumers';

const answerWithinMs = 5000;
const socketScheme = 'http+unix://';

/** When a poll last succeeded, in milliseconds; 0 for never. Rejects if the program does not answer. */
export async function fetchLastPoll(urlFile: string, signal: AbortSignal): Promise<number> {
  const address = addressOf((await readFile(urlFile, 'utf8')).trim());
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const options = { ...address, path: '/metrics', agent: false, timeout: answerWithinMs, signal };
    const request = get(options, resolve).on('error', reject);
    request.on('timeout', () => request.destroy());
  });
  return lastPollIn(await text(response));
}

function addressOf(url: string): RequestOptions {
  if (!url.startsWith(socketScheme)) return { host: '127.0.0.1', port: new URL(url).port };
  return { socketPath: Buffer.from(url.slice(socketScheme.length), 'base64url').toString() };
}

function lastPollIn(metrics: string): number {
  const sample = /^commands_poll_last_successful_timestamp_seconds(?:\{.*\})? +(\S+)/m.exec(metrics);
  return Number(sample?.[1]) * 1000 || 0;
}
