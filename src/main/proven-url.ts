import type { CheckReport } from '../mcp/check/connection-check.ts';

let provenUrl: string | null = null;

/** Keeps the URL at which the latest check made its call, if that worked. */
export function noteCheck({ url, hops }: CheckReport): void {
  const works = hops.every(({ hop, state }) => hop === 'projects' || state === 'passed');
  provenUrl = works ? url : null;
}

export function isProven(url: string): boolean {
  return url === provenUrl;
}
