const fold = (text: string): string => text.normalize().toLowerCase();

/** The items whose text holds every word of a filter. */
export function matching<Item>(items: Item[], filter: string, textOf: (item: Item) => string): Item[] {
  const words = fold(filter).split(/\s+/).filter(Boolean);
  if (words.length === 0) return items;
  return items.filter((item) => {
    const text = fold(textOf(item));
    return words.every((word) => text.includes(word));
  });
}
