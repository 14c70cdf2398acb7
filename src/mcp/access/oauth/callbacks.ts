const knownCallbacks = [
  /^https:\/\/chatgpt\.com\/(connector_platform_oauth_redirect|connector\/oauth\/[\w-]+)$/,
  /^https:\/\/claude\.(ai|com)\/api\/mcp\/auth_callback$/,
  /^https:\/\/(insiders\.)?vscode\.dev\/redirect$/,
  /^https:\/\/www\.cursor\.com\/agents\/mcp\/oauth\/callback$/,
  /^cursor:\/\/anysphere\.cursor-mcp\/oauth\/callback$/,
];

// Matched as text, because parsers disagree about the host of an address with "@" or "\" in it.
const loopback = /^(http:\/\/(?:127\.0\.0\.1|\[::1\]|localhost))(?::\d{1,5})?([/?][\w.~:/?@!$&'()+,;=%-]*)?$/;

export function isLoopbackCallback(uri: string): boolean {
  return loopback.test(uri) && URL.canParse(uri);
}

/** Anyone may register, so codes go only to a known client, this computer, or where the owner says. */
export function isAllowedCallback(uri: string, extra: readonly string[]): boolean {
  return extra.includes(uri) || isLoopbackCallback(uri) || knownCallbacks.some((known) => known.test(uri));
}

/** Exact, but for a loopback port, which a native app learns only when it signs in (RFC 8252). */
export function isSameCallback(registered: string, given: string): boolean {
  return registered.replace(loopback, '$1$2') === given.replace(loopback, '$1$2');
}

/** A query that the callback already has stays as it is. */
export function callbackWith(uri: string, parameters: Record<string, string | undefined>): string {
  const present = Object.entries(parameters).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${encodeURIComponent(value)}`,
  );
  return `${new URL(uri).href}${uri.includes('?') ? '&' : '?'}${present.join('&')}`;
}
