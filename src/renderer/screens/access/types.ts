import type { OutputOf } from '../../../main/ipc/types.ts';

export type Overview = OutputOf<'access:overview'>;
export type Grant = Overview['grants'][number];
export type Scope = Grant['scopes'][number];
