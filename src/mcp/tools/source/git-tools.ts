import * as z from 'zod';
import { pageOf, pagingOf } from '../../page.ts';
import type { DiffPage, DiffRequest } from '../../source/git/diff.ts';
import type { Repository } from '../../source/git/repository.ts';
import type { Status } from '../../source/git/status.ts';
import { offsetArgument, pageArguments, pagingFields, pathArgument, projectRef } from '../arguments.ts';
import type { Call } from '../call.ts';
import { defineTool } from '../tool.ts';
import { sceneOf } from './scene.ts';

const text = z.string();
const countOrNull = z.number().nullable();
const pathLimit = pathArgument.default('.').describe('Only this file or folder, relative to the project.');

async function repositoryOf(call: Call, reference: string): Promise<Repository> {
  const { Repository } = await import('../../source/git/repository.ts');
  return Repository.open(sceneOf(call, reference));
}

export async function gitStatus(call: Call, reference: string): Promise<Status> {
  const { statusOf } = await import('../../source/git/status.ts');
  return statusOf(await repositoryOf(call, reference));
}

export async function gitDiff(
  call: Call,
  reference: string,
  request: DiffRequest,
  offset: number,
): Promise<DiffPage> {
  const { diffOf } = await import('../../source/git/diff.ts');
  const repository = await repositoryOf(call, reference);
  const page = await diffOf(repository, request, { offset, length: call.settings.max_output_bytes });
  for (const { path } of page.files) call.trail.touched(repository.scene.project, path);
  return page;
}

export const getGitStatus = defineTool({
  name: 'get_git_status',
  title: 'Git status',
  description:
    "Show a project's branch and its uncommitted files. A renamed file shows as one deleted and one added.",
  scope: 'source:read',
  input: z.object({ project_id: projectRef, ...pageArguments(300, 2000) }),
  output: z.object({
    ...pagingFields,
    branch: text.nullable().describe('Null when no branch is checked out.'),
    commit: text.nullable().describe('Null before the first commit.'),
    ahead: countOrNull.describe('Null without an upstream branch.'),
    behind: countOrNull,
    files: z.array(
      z.object({
        path: text,
        status: z.enum(['modified', 'added', 'deleted', 'untracked', 'conflicted']),
        staged: z.boolean(),
        unstaged: z.boolean(),
      }),
    ),
  }),
  run: async ({ project_id, ...page }, call) => {
    const { files, ...branch } = await gitStatus(call, project_id);
    return { ...pagingOf(files.length, page), ...branch, files: pageOf(files, page) };
  },
});

export const getGitDiff = defineTool({
  name: 'get_git_diff',
  title: 'Git diff',
  description:
    'Show unstaged changes as a unified diff; with base HEAD, staged ones too. Untracked files are not in it: get_git_status names them. A deleted file has no content, and one that was moved and edited shows as deleted and added.',
  scope: 'source:read',
  input: z.object({
    project_id: projectRef,
    staged: z.boolean().default(false).describe('Show what is staged, and not the working files.'),
    base: z.string().max(250).optional().describe('The commit to compare with, such as main or HEAD~2.'),
    path: pathLimit,
    offset: offsetArgument,
  }),
  output: z.object({
    next_offset: countOrNull,
    masked: z.boolean(),
    files: z
      .array(
        z.object({
          path: text,
          status: z.enum(['modified', 'added', 'deleted', 'renamed']),
          additions: countOrNull,
          deletions: countOrNull,
        }),
      )
      .describe('The files on this page. Counts are null where the content is not shown.'),
    diff: text,
  }),
  run: ({ project_id, offset, ...request }, call) => gitDiff(call, project_id, request, offset),
});

export const getGitLog = defineTool({
  name: 'get_git_log',
  title: 'Git log',
  description:
    "List the commits of a project's current branch, newest first. None means that there are none yet.",
  scope: 'source:read',
  input: z.object({ project_id: projectRef, path: pathLimit, ...pageArguments(20, 200) }),
  output: z.object({
    next_offset: countOrNull,
    commits: z.array(z.object({ hash: text, date: text, author: text, subject: text })),
  }),
  run: async ({ project_id, path, ...page }, call) => {
    const { logOf } = await import('../../source/git/log.ts');
    return logOf(await repositoryOf(call, project_id), path, page);
  },
});
