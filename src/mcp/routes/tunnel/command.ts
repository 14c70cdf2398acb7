import { join } from 'node:path';
import { allowedEnvironment, type Environment } from '../../processes/environment.ts';

export interface TunnelTarget {
  url: string;
  /** The header that the private listener wants, and its value. */
  header: string;
  secret: string;
}

const networkNames = ['HTTPS_PROXY', 'NO_PROXY', 'CA_BUNDLE', 'SSL_CERT_FILE', 'SSL_CERT_DIR'];

export const healthUrlFile = (scratch: string): string => join(scratch, 'health.url');

/** Arguments are visible to every account, so the key and the secret are named, not given. */
export function tunnelArguments(id: string, target: Omit<TunnelTarget, 'secret'>, scratch: string): string[] {
  return [
    'run',
    `--control-plane.tunnel-id=${id}`,
    '--control-plane.api-key=env:CONTROL_PLANE_API_KEY',
    `--mcp.server-url=${target.url}`,
    `--mcp.extra-headers=${target.header}: env:STEWARD_TUNNEL_SECRET`,
    // The health listener asks for no password, so it stays in a private folder where the system can.
    process.platform === 'win32'
      ? '--health.listen-addr=127.0.0.1:0'
      : `--health.unix-socket=${join(scratch, 'health.sock')}`,
    `--health.url-file=${healthUrlFile(scratch)}`,
    '--log.format=json',
    '--log.level=info',
  ];
}

/** An inherited variable could send the key elsewhere or divert the log, hence the allow-list. */
export function tunnelEnvironment(
  source: Environment,
  launch: { program: string; key: string; secret: string; systemProxy: string | undefined },
): Environment {
  const env = allowedEnvironment(source, networkNames);
  const hasOwnProxy = env.HTTPS_PROXY || env.https_proxy;
  return {
    ...env,
    ...(launch.systemProxy && !hasOwnProxy && { HTTPS_PROXY: launch.systemProxy }),
    CONTROL_PLANE_API_KEY: launch.key,
    STEWARD_TUNNEL_SECRET: launch.secret,
    // The first proof of a connection otherwise takes 30 s. Older versions ignore this, unlike a flag.
    CONTROL_PLANE_INITIAL_POLL_TIMEOUT: '1s',
    // The full program starts Codex in this folder. Nothing can exist below a file, so that fails.
    TUNNEL_CLIENT_CODEX_APP_SERVER_CWD: join(launch.program, 'no-codex'),
  };
}
