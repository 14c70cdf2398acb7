export type Language = 'en' | 'zh-CN' | 'pt-BR';

const byPrimaryTag = new Map<string | undefined, Language>([
  ['en', 'en'],
  ['zh', 'zh-CN'],
  ['pt', 'pt-BR'],
]);

/** The first of the wanted languages that Steward speaks. */
export function nearestLanguage(wanted: string[]): Language {
  return wanted.map((tag) => byPrimaryTag.get(tag.toLowerCase().split(/[-_]/)[0])).find(Boolean) ?? 'en';
}
