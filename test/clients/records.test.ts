import { expect, it } from 'vitest';
import { openSamples } from './samples.ts';

// The records that differ from their collection's usual status, model-labelled from the files.
it.each([
  ['adr-tools-govuk', 38, 'active', { superseded: [4], proposed: [6, 9, 13, 31, 33, 35, 36] }],
  ['adr-madr', 19, 'unknown', {}],
  ['adr-chinese', 17, 'active', {}],
])('%s has %i decisions, each with the status of its file', async (name, total, usual, others) => {
  const { decisions } = await openSamples([name]).call('list_decisions', { limit: 100 });
  expect(decisions).toHaveLength(total);
  for (const { id, status, decision, why, replaced_by } of decisions) {
    const number = Number(id.slice(4));
    const expected = Object.keys(others).find((other) => others[other].includes(number)) ?? usual;
    expect({ id, status, replaced_by }).toEqual({
      id,
      status: expected,
      replaced_by: expected === 'superseded' ? 'ADR-0015' : null,
    });
    expect([decision, why], id).toEqual([expect.any(String), expect.any(String)]);
  }
});
