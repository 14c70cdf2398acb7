import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Caddy on loopback, serving one site block for `https://localhost:PORT` under an authority of its own that
 * nothing is told to trust. `authority` is the file for NODE_EXTRA_CA_CERTS.
 */
export async function startCaddy(folder: string, site: string) {
  const [file, data] = [join(folder, 'Caddyfile'), join(folder, 'caddy')];
  // A new certificate is the sign that it is ready. The authority stays.
  rmSync(join(data, 'certificates'), { recursive: true, force: true });
  const options = [
    'admin off',
    'skip_install_trust',
    'local_certs',
    'default_bind 127.0.0.1',
    'auto_https disable_redirects',
    'ocsp_stapling off',
  ];
  writeFileSync(file, `{\n${options.join('\n')}\n}\n${site}\n`);
  const caddy = spawn('caddy', ['run', '--config', file, '--adapter', 'caddyfile'], {
    env: { PATH: process.env.PATH, HOME: folder, XDG_DATA_HOME: folder },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const ended = once(caddy, 'exit');
  let log = '';
  await new Promise((resolve, reject) => {
    caddy.stderr.on('data', (chunk) => {
      log += chunk;
      if (log.includes('serving initial configuration') && log.includes('certificate obtained'))
        resolve(undefined);
    });
    ended.then(() => reject(new Error(`Caddy ended: ${log}`)), reject);
  });
  return {
    authority: join(data, 'pki/authorities/local/root.crt'),
    async stop() {
      caddy.kill('SIGKILL');
      await ended;
    },
  };
}
