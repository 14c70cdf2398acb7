import { foldWords } from '../records/vocabulary.ts';

export const memoryFolder = 'docs/memory';

/** The notes of `docs/memory/`: the tool that reads each, and its names in English and Portuguese. */
export const sections = {
  index: {
    tool: 'read_memory_index',
    about: 'the index, and the path of every note',
    en: ['README.md', 'index.md'],
    pt: ['indice.md'],
  },
  onboarding: { tool: 'read_onboarding_memory', about: 'how to get started', en: ['onboarding.md'], pt: [] },
  project: {
    tool: 'read_project_memory',
    about: 'what the project is for',
    en: ['project.md'],
    pt: ['projeto.md'],
  },
  architecture: {
    tool: 'read_architecture_memory',
    about: 'the architecture',
    en: ['architecture.md'],
    pt: ['arquitetura.md'],
  },
  decisions: {
    tool: 'read_decisions_memory',
    about: 'the log of decisions',
    en: ['decisions.md'],
    pt: ['decisoes.md'],
  },
  backlog: { tool: 'read_backlog_memory', about: 'the backlog', en: ['backlog.md'], pt: [] },
  pending: {
    tool: 'read_pending_memory',
    about: 'what is pending',
    en: ['pending.md'],
    pt: ['pendencias.md'],
  },
  chat_context: {
    tool: 'read_chat_context_memory',
    about: 'the context kept from earlier chats',
    en: ['chat-context.md'],
    pt: ['contexto-chat.md'],
  },
  references: {
    tool: 'read_references_memory',
    about: 'references and links',
    en: ['references.md'],
    pt: ['referencias.md'],
  },
  important_files: {
    tool: 'read_important_files_memory',
    about: 'which files matter most',
    en: ['important-files.md'],
    pt: ['arquivos-importantes.md'],
  },
} as const;

export type Section = keyof typeof sections;

export const sectionNames = Object.keys(sections).filter((name): name is Section => name in sections);

export function namesOf(section: Section): string[] {
  return [...sections[section].en, ...sections[section].pt];
}

/** Case and accents do not matter: `Pendências.md` is `pendencias.md`. */
export function isNamed(name: string, path: string): boolean {
  return foldWords(path) === `${memoryFolder}/${name.toLowerCase()}`;
}

export function isNoteOf(section: Section, path: string): boolean {
  return namesOf(section).some((name) => isNamed(name, path));
}
