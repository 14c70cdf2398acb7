import { en, type Texts } from './en.ts';
import { ptBR } from './pt-br.ts';
import { zhCN } from './zh-cn.ts';

export type Language = 'en' | 'zh-CN' | 'pt-BR';

/** What the main process itself says: the tray, notifications and the system's dialogs. */
export const textsByLanguage: Record<Language, Texts> = { en, 'zh-CN': zhCN, 'pt-BR': ptBR };

const byPrimaryTag = new Map<string | undefined, Language>([
  ['en', 'en'],
  ['zh', 'zh-CN'],
  ['pt', 'pt-BR'],
]);

/** The first of the wanted languages that Steward speaks. */
export function nearestLanguage(wanted: string[]): Language {
  return wanted.map((tag) => byPrimaryTag.get(tag.split(/[-_]/)[0])).find(Boolean) ?? 'en';
}
