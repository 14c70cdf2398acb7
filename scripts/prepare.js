import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// npm runs this after `npm ci`, and in its own clone when it installs from a git URL.
const run = (command) =>
  execSync(command, { stdio: 'inherit', env: { ...process.env, npm_config_global: 'false' } });

if (existsSync('node_modules/vite')) {
  run('npm run build:cli');
} else if (process.env.npm_config_global === 'true' && process.env.npm_config_install_links !== 'true') {
  console.error(
    'Add --install-links: without it, npm links a global install to a clone that it then deletes.',
  );
  process.exit(1);
} else {
  // A global install leaves out the build tools. Installing them runs this script again.
  run('npm ci --include=dev --prefix .');
}
