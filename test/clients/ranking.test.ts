import { describe, expect, it } from 'vitest';
import { heldOutQuestions, type Question, tuningQuestions } from './questions.ts';
import { openSamples } from './samples.ts';

const projects = ['adr-tools-govuk', 'adr-madr', 'adr-chinese', 'steward-v3', 'stepwise-r-v3'];

/** Asks each question across all projects. Gives the place of its record, or 0 if it is not listed. */
async function placesOf(questions: Question[], tool: string, field: string) {
  const steward = openSamples(projects);
  const { decisions } = await steward.call('list_decisions', { limit: 100 });
  const places = [];
  for (const [query, project, id] of questions) {
    const right = decisions.find((decision) => decision.project === project && decision.id === id);
    const found = (await steward.call(tool, { query, limit: 100 }))[field];
    places.push(found.findIndex(({ url }) => url === right.url) + 1);
  }
  return places;
}

describe.each([
  ['list_decisions', 'decisions'],
  ['search', 'results'],
])('%s', (tool, field) => {
  it.each([
    ['tuning', tuningQuestions, 0.9],
    ['held-out', heldOutQuestions, 0.8],
  ])('has the right record in its top three for the %s questions', async (set, questions, share) => {
    const places = await placesOf(questions, tool, field);
    const within = (top) => places.filter((place) => place > 0 && place <= top).length;
    const misses = questions.flatMap(([query], at) =>
      places[at] === 1 ? [] : `\n  ${places[at] || 'absent'}: ${query}`,
    );
    console.info(
      `${tool}, ${places.length} ${set} questions: ${within(1)} first, ${within(3)} in the top three${misses.join('')}`,
    );
    expect(within(3) / places.length).toBeGreaterThanOrEqual(share);
  });
});
