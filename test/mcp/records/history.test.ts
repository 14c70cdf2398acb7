import { expect, it } from 'vitest';
import { summarise } from '../../../src/mcp/records/summarise.ts';

it.each([
  ['状态', '提议', '完成'],
  ['ステータス', '提案', '完了'],
  ['Situação', 'Proposta', 'Concluída'],
  ['Status', 'Proposed', 'Done'],
])('takes a proposal that was later done for no open item: %s', (heading, proposed, done) => {
  const text = `# 1. Cache\n\n## ${heading}\n\n2026-03-01 ${proposed}\n\n2026-03-09 ${done}\n`;
  const { decision, openItems = [] } = summarise('adr/0001-cache.md', text, 'record');
  expect([decision.status, openItems]).toEqual(['active', []]);
});
