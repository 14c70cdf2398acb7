export type ErrorCode =
  | 'invalid_input'
  | 'invalid_settings'
  | 'not_found'
  | 'not_allowed'
  | 'not_text'
  | 'too_large'
  | 'conflict'
  | 'unavailable'
  | 'internal';

/** The one error that reaches people. Its message names the cause and the remedy. */
export class StewardError extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = 'StewardError';
    this.code = code;
  }
}

/** The `code` of a system or SQLite error, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  const isCoded = error instanceof Error && 'code' in error;
  return isCoded && typeof error.code === 'string' ? error.code : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
