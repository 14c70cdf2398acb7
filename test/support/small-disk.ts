import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';
import { launcher } from './clients.ts';

/** A server for which `folder` is a real disk of this size, mounted where no other process sees it. Linux only. */
export async function serverWithSmallDisk(folder: string, size: string, env: Record<string, string>) {
  const mountAndServe = `mount -t tmpfs -o size=${size} none "$0" && exec "$1" "$2" stdio`;
  const transport = new StdioClientTransport({
    command: 'unshare',
    args: ['--map-root-user', '--mount', 'sh', '-c', mountAndServe, folder, process.execPath, launcher],
    env,
  });
  const client = new Client({ name: 'test-client', version: '1' });
  onTestFinished(() => client.close());
  await client.connect(transport);
  const inside = ['--target', String(transport.pid), '--user', '--mount', '--preserve-credentials'];
  return {
    say: async (name: string, given: object) =>
      (await client.callTool({ name, arguments: given })).content[0].text,
    /** The disk, as this process reaches it. */
    disk: `/proc/${transport.pid}/root${folder}`,
    remount: (options: string) => execa('nsenter', [...inside, 'mount', '-o', `remount,${options}`, folder]),
  };
}
