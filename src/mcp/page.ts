export interface PageRequest {
  offset: number;
  limit: number;
}

export interface Paging {
  total: number;
  next_offset: number | null;
}

export function pagingOf(total: number, { offset, limit }: PageRequest): Paging {
  return { total, next_offset: offset + limit < total ? offset + limit : null };
}

export function pageOf<Item>(items: readonly Item[], { offset, limit }: PageRequest): Item[] {
  return items.slice(offset, offset + limit);
}
