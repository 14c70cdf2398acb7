import type { Tool } from '../tool.ts';
import { runProjectCommand } from './command-tool.ts';
import { getGitDiff, getGitLog, getGitStatus } from './git-tools.ts';
import {
  detectProjectStack,
  listAllowedRepositories,
  listProjectFiles,
  searchInProject,
} from './tree-tools.ts';

export const sourceTools: readonly Tool[] = [
  listAllowedRepositories,
  detectProjectStack,
  listProjectFiles,
  searchInProject,
  getGitStatus,
  getGitDiff,
  getGitLog,
  runProjectCommand,
];
