import type { UseQueryResult } from '@tanstack/react-query';
import type { InputOf, OutputOf } from '../../../main/ipc/types.ts';
import { useCall } from '../../lib/calls.ts';

export type Filter = InputOf<'activity:export'>;
export type Request = OutputOf<'activity:list'>['rows'][number];

export const pageSize = 100;

/** Each row asks for the page that it is on, so only the pages in view are fetched, once each. */
export function usePageAround(position: number, filter: Filter): UseQueryResult<OutputOf<'activity:list'>> {
  const offset = position - (position % pageSize);
  return useCall('activity:list', { filter, offset, limit: pageSize }, { keepPrevious: true });
}
