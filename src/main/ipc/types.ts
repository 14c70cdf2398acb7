// All that the renderer may know of the rest of the program.
import type * as z from 'zod';
import type { ErrorCode } from '../../mcp/errors.ts';
import type { calls } from './table.ts';

export type { ErrorCode };

type Calls = typeof calls;
export type CallName = keyof Calls;
export type InputOf<Name extends CallName> = z.input<Calls[Name]['input']>;
export type OutputOf<Name extends CallName> = Awaited<ReturnType<Calls[Name]['run']>>;

export type Reply<Value> = { ok: true; value: Value } | { ok: false; code: ErrorCode; message: string };

export type ScreenId = 'connect' | 'projects' | 'inbox' | 'discussions' | 'access' | 'activity' | 'settings';

/** Where the window is. Each screen gives its own meaning to `params`. */
export interface Place {
  screen: ScreenId;
  params?: Record<string, string>;
}

export type WindowEvent =
  | { type: 'go'; place: Place }
  /** Answers to the calls whose names start with one of these are out of date. */
  | { type: 'changed'; prefixes: string[] }
  | { type: 'add-folders'; paths: string[] }
  | { type: 'cite'; link: string };

/** What the preload script puts in `window.steward`. */
export interface Bridge {
  call<Name extends CallName>(name: Name, input: InputOf<Name>): Promise<Reply<OutputOf<Name>>>;
  listen(listener: (event: WindowEvent) => void): void;
  pathOf(file: File): string;
}
