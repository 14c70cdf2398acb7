import { StewardError } from '../../errors.ts';

/** The error codes of RFC 6749, RFC 7591 and RFC 8707 that Steward has cause to give. */
export type OAuthCode =
  | 'invalid_request'
  | 'invalid_client'
  | 'invalid_grant'
  | 'invalid_scope'
  | 'invalid_target'
  | 'invalid_redirect_uri'
  | 'invalid_client_metadata'
  | 'unsupported_grant_type'
  | 'unsupported_response_type'
  | 'access_denied'
  | 'temporarily_unavailable';

export class OAuthError extends StewardError {
  readonly answer: { error: OAuthCode; error_description: string };

  constructor(error: OAuthCode, description: string) {
    // RFC 6749 allows a description printable ASCII without quotes and backslashes.
    super('invalid_input', description.slice(0, 400).replace(/[^ !#-[\]-~]/g, '?'));
    this.answer = { error, error_description: this.message };
  }
}
