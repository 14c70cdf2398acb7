const schemes: Record<string, string> = { PROXY: 'http', HTTPS: 'https', SOCKS5: 'socks5' };

/** Turns Chromium's answer, such as `PROXY host:3128; DIRECT`, into the URL of its first choice. */
export function proxyUrlOf(rule: string): string | undefined {
  const [kind = '', address] = rule.split(/[\s;]+/);
  return schemes[kind] && `${schemes[kind]}://${address}`;
}
