import type { CallToolResult } from '@modelcontextprotocol/server';
import type { Caller } from '../access/caller.ts';
import type { Scope } from '../access/scopes.ts';
import { messageOf, StewardError } from '../errors.ts';

export class MissingScope extends StewardError {
  readonly scopes: readonly Scope[];

  constructor(scopes: readonly Scope[]) {
    super(
      'not_allowed',
      `This connection lacks ${scopes.join(' and ')}; sign in again, or ask the owner to grant it in Steward.`,
    );
    this.scopes = scopes;
  }
}

export function success(structuredContent: Record<string, unknown>): {
  value: CallToolResult;
  bytes: number;
} {
  const text = JSON.stringify(structuredContent);
  return { value: { content: [{ type: 'text', text }], structuredContent }, bytes: Buffer.byteLength(text) };
}

export function failure(error: unknown, caller: Caller): CallToolResult {
  const result: CallToolResult = { isError: true, content: [{ type: 'text', text: messageOf(error) }] };
  if (!(error instanceof MissingScope) || caller.origin === null) return result;
  return { ...result, _meta: { 'mcp/www_authenticate': [scopeChallenge(error, caller)] } };
}

/** It asks for the scopes already held too, since the new grant takes the old one's place in the client. */
export function scopeChallenge({ scopes, message }: MissingScope, caller: Caller): string {
  return [
    `Bearer resource_metadata="${caller.origin}/.well-known/oauth-protected-resource/mcp"`,
    'error="insufficient_scope"',
    `error_description="${message}"`,
    `scope="${[...caller.scopes, ...scopes].join(' ')}"`,
  ].join(', ');
}
