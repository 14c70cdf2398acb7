import * as z from 'zod';
import { readSkillGuide, skills } from '../../projects/skill-guide.ts';
import { defineTool } from '../tool.ts';

export const getSkillGuide = defineTool({
  name: 'get_skill_guide',
  title: 'Read a skill guide',
  description:
    'Read the guide of the skill that manages a project, to learn what its registry, Memory and Attention mean.',
  scope: 'governance:read',
  input: z.object({ skill: z.enum(skills).describe("A project's skill, as list_projects gives it.") }),
  output: z.object({ skill: z.string(), source: z.string(), masked: z.boolean(), content: z.string() }),
  run: ({ skill }, call) => ({ skill, ...readSkillGuide(skill, call.settings) }),
});
