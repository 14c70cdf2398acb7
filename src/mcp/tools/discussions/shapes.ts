import * as z from 'zod';

export const discussionId = z
  .string()
  .trim()
  .min(1)
  .max(400)
  .describe('An ID such as D-000001, or the file name where two files share a number.');

export const documentFields = {
  project_id: z.string(),
  id: z.string(),
  path: z.string(),
  revision: z.string(),
};
