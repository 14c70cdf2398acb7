import type { Language } from '../../mcp/language.ts';
import { en, type Texts } from './en.ts';
import { ptBR } from './pt-br.ts';
import { zhCN } from './zh-cn.ts';

/** What the main process itself says: the tray, notifications and the system's dialogs. */
export const textsByLanguage: Record<Language, Texts> = { en, 'zh-CN': zhCN, 'pt-BR': ptBR };
