import { build } from 'vite';

/** Tests run the command as users get it, so it is built first. */
export default async function buildCli() {
  await build({ configFile: 'vite.cli.config.ts' });
}
