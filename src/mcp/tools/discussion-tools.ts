import { listDiscussions, readDiscussion } from './discussions/read-tools.ts';
import { appendDiscussion, createDiscussion, editDiscussion } from './discussions/write-tools.ts';
import type { Tool } from './tool.ts';

export const discussionTools: readonly Tool[] = [
  listDiscussions,
  readDiscussion,
  createDiscussion,
  editDiscussion,
  appendDiscussion,
];
