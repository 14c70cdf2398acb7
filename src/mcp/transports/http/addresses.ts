import type { Settings } from '../../settings/schema.ts';

/** Where the server is reached. It comes from the settings and the route, never from a request. */
export interface Addresses {
  local: string;
  /** The HTTPS origin of the remote route, if it has one. */
  public: string | null;
}

export const metadataPaths = {
  resource: '/.well-known/oauth-protected-resource/mcp',
  server: '/.well-known/oauth-authorization-server',
};

const loopbackHost = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;
const forwardingHeader =
  /^(forwarded|via|x-forwarded-.*|x-real-ip|true-client-ip|cf-connecting-ip|tailscale-.*)$/;

export function localOrigin({ host, port }: Pick<Settings, 'host' | 'port'>): string {
  return `http://${host === '::1' ? '[::1]' : '127.0.0.1'}:${port}`;
}

/** The origin that OAuth names as issuer, and that remote clients get in links. */
export function canonicalOrigin(addresses: Addresses): string {
  return addresses.public ?? addresses.local;
}

/** A page that has rebound its own name to loopback still sends that name, and another site its origin. */
export function isForUs(headers: Headers, addresses: Addresses): boolean {
  const host = headers.get('host')?.toLowerCase() ?? '';
  const isOurHost = loopbackHost.test(host) || `https://${host.replace(/:443$/, '')}` === addresses.public;
  const origin = headers.get('origin');
  // A forwarded port has a loopback origin of its own, which is the same as its Host.
  const isOurOrigin = origin === addresses.public || (loopbackHost.test(host) && origin === `http://${host}`);
  return isOurHost && (origin === null || isOurOrigin);
}

/** Sent by a program on this machine: not through a proxy, and not by a web page. */
export function isLocal(headers: Headers): boolean {
  if (!loopbackHost.test(headers.get('host') ?? '')) return false;
  for (const name of headers.keys()) if (name === 'origin' || forwardingHeader.test(name)) return false;
  return true;
}
