import {
  keepPreviousData,
  QueryClient,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import type { Bridge, CallName, ErrorCode, InputOf, OutputOf } from '../../main/ipc/types.ts';
import { toastError } from './toasts.ts';

declare global {
  interface Window {
    steward: Bridge;
  }
}

declare module '@tanstack/react-query' {
  interface Register {
    defaultError: CallError;
  }
}

export interface CallError extends Error {
  code?: ErrorCode;
}

// The main process says when an answer is out of date, and being offline changes nothing.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', refetchOnWindowFocus: false, gcTime: 30_000 },
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});

export async function call<Name extends CallName>(name: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
  const reply = await window.steward.call(name, input);
  if (reply.ok) return reply.value;
  throw Object.assign(new Error(reply.message), { code: reply.code });
}

export function refresh(prefixes = ['']): Promise<void> {
  return queryClient.invalidateQueries({
    predicate: ({ queryKey }) => prefixes.some((prefix) => String(queryKey[0]).startsWith(prefix)),
  });
}

interface CallOptions {
  enabled?: boolean;
  /** Shows the last answer while the next one loads, as a search box needs. */
  keepPrevious?: boolean;
}

/** Reads, and reads again whenever the answer may have changed. A handler returns `null` for nothing. */
export function useCall<Name extends CallName>(
  name: Name,
  ...[input, options]: undefined extends InputOf<Name>
    ? [input?: InputOf<Name>, options?: CallOptions]
    : [input: InputOf<Name>, options?: CallOptions]
): UseQueryResult<OutputOf<Name>>;
export function useCall(name: CallName, input?: InputOf<CallName>, options?: CallOptions): UseQueryResult {
  return useQuery({
    queryKey: [name, input],
    queryFn: () => call(name, input),
    enabled: options?.enabled,
    placeholderData: options?.keepPrevious ? keepPreviousData : undefined,
  });
}

interface ActionOptions<Name extends CallName> {
  onSuccess?: (output: OutputOf<Name>, input: InputOf<Name>) => void;
  /** The caller shows `error` itself, so no toast does. */
  inlineError?: boolean;
}

/** Changes something, then refreshes all that is on screen. */
export function useAction<Name extends CallName>(
  name: Name,
  { onSuccess, inlineError }: ActionOptions<Name> = {},
): UseMutationResult<OutputOf<Name>, CallError, InputOf<Name>> {
  return useMutation<OutputOf<Name>, CallError, InputOf<Name>>({
    mutationFn: (input) => call(name, input),
    onSuccess: (output, input) => onSuccess?.(output, input),
    onError: inlineError ? undefined : toastError,
    onSettled: () => void refresh(),
  });
}
