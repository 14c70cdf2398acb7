import { discussionTools } from './discussion-tools.ts';
import { fetchDocument, listFiles, readFile } from './governance/file-tools.ts';
import { projectOverview } from './governance/overview-tool.ts';
import { listProjects, refreshProjects } from './governance/project-tools.ts';
import { listAttention, listDecisions } from './governance/record-tools.ts';
import { search } from './governance/search-tool.ts';
import { getSkillGuide } from './governance/skill-tool.ts';
import { memoryTools } from './memory-tools.ts';
import { sourceTools } from './source/source-tools.ts';
import type { Tool } from './tool.ts';

export const allTools: readonly Tool[] = [
  listProjects,
  listAttention,
  listDecisions,
  search,
  fetchDocument,
  projectOverview,
  listFiles,
  readFile,
  refreshProjects,
  getSkillGuide,
  ...discussionTools,
  ...memoryTools,
  ...sourceTools,
];
