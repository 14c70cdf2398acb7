import { fold } from '../records/vocabulary.ts';

export const memoryFolder = 'docs/memory';

/** The notes of `docs/memory/`: the tool that reads each, and its names in English and Portuguese. */
export const sections = {
  index: { tool: 'read_memory_index', about: 'index', en: ['README.md', 'index.md'], pt: ['indice.md'] },
  onboarding: { tool: 'read_onboarding_memory', about: 'onboarding', en: ['onboarding.md'], pt: [] },
  project: { tool: 'read_project_memory', about: 'project', en: ['project.md'], pt: ['projeto.md'] },
  architecture: {
    tool: 'read_architecture_memory',
    about: 'architecture',
    en: ['architecture.md'],
    pt: ['arquitetura.md'],
  },
  decisions: { tool: 'read_decisions_memory', about: 'decisions', en: ['decisions.md'], pt: ['decisoes.md'] },
  backlog: { tool: 'read_backlog_memory', about: 'backlog', en: ['backlog.md'], pt: [] },
  pending: { tool: 'read_pending_memory', about: 'pending work', en: ['pending.md'], pt: ['pendencias.md'] },
  chat_context: {
    tool: 'read_chat_context_memory',
    about: 'chat context',
    en: ['chat-context.md'],
    pt: ['contexto-chat.md'],
  },
  references: {
    tool: 'read_references_memory',
    about: 'references',
    en: ['references.md'],
    pt: ['referencias.md'],
  },
  important_files: {
    tool: 'read_important_files_memory',
    about: 'important files',
    en: ['important-files.md'],
    pt: ['arquivos-importantes.md'],
  },
} as const;

export type Section = keyof typeof sections;

export function namesOf(section: Section): string[] {
  return [...sections[section].en, ...sections[section].pt];
}

/** Case and accents do not matter: `Pendências.md` is the pending note. */
export function isNoteOf(section: Section, path: string): boolean {
  const folded = fold(path);
  return namesOf(section).some((name) => folded === `${memoryFolder}/${name.toLowerCase()}`);
}
