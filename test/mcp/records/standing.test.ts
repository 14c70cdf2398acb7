import { describe, expect, it } from 'vitest';
import { summarise } from '../../../src/mcp/records/summarise.ts';

/** The status, then `>ID` for each successor and `<ID` for each predecessor. */
function standing(body) {
  const { status, replacedBy, replaces } = summarise(
    'adr/0005-x.md',
    `# Queue\n\n${body}`,
    'record',
  ).decision;
  return [status, ...replacedBy.map(({ id }) => `>${id}`), ...replaces.map(({ id }) => `<${id}`)].join(' ');
}

describe('a status section', () => {
  it.each([
    ['Pending', 'proposed'],
    ['on hold', 'unknown'],
    ['Not yet accepted', 'unknown'],
    ['Proposed | Accepted | Rejected', 'unknown'],
    ['- [ ] Proposed\n- [x] Accepted\n- [ ] Rejected', 'active'],
    ['Proposed → Accepted', 'active'],
    ['2024-02-01 Accepted\n2024-01-01 Proposed', 'active'],
    ['| When | What |\n|-|-|\n| 2024-01-01 | Proposed |\n| 2024-02-01 | Rejected |', 'rejected'],
    ['~~Rejected~~ Accepted', 'active'],
    ['Accepted. Rejected options are below.', 'active'],
    ['Accepted\n\nAmended by [9. Deprecated fields](0009-y.md)', 'active'],
    ['Accepted, but may be superseded by ADR-9', 'active'],
    ['Superceded by [9. Partial indexes](0009-y.md)', 'superseded >ADR-0009'],
    ['SUPERSEDED by\nADR 9', 'superseded >ADR-9'],
    ['Superseded by [9][next]\n\n[next]: 0009-y.md', 'superseded >ADR-0009'],
    ['Superseded on 2024-05-01 (see ADR-9)', 'superseded >ADR-9'],
    ['Superseded by ADR-9 (as part of the move)', 'superseded >ADR-9'],
    ['superseded-by:0009', 'superseded >ADR-0009'],
    ['Accepted; now superseded by ADR-9', 'superseded >ADR-9'],
    ['Accepted, supersedes ADR-1 and ADR-2, superseded by ADR-9', 'superseded >ADR-9 <ADR-1 <ADR-2'],
    ['Superseded by ADR-9 (see ADR-12 for details)', 'superseded >ADR-9'],
    ['Superseded (2026-02-20)', 'superseded'],
    ['Deprecated in favour of ADR-9', 'deprecated >ADR-9'],
    ['Partly superseded', 'active'],
    ['Superseded by ADR-9 (in part)', 'active'],
    ['The retry rule is superseded by ADR-9', 'active'],
    ['Accepted (supersedes the hosting line of [1](0001-y.md), amends ADR-2)', 'active'],
    ['提议中', 'proposed'],
    ['已弃用', 'deprecated'],
    ['已被 [ADR-9](0009-y.md) 取代（界面的一部分移走）', 'superseded >ADR-0009'],
    ['已接受（取代 ADR-1）', 'active <ADR-1'],
    ['已接受（取代 ADR-1 的决策 2）', 'active'],
    ['第二条已被 ADR-9 取代；其余仍有效', 'active'],
    ['提案中', 'proposed'],
    ['承認待ち', 'proposed'],
    ['不採用', 'rejected'],
    ['置き換え済み（→ 0009）', 'superseded >ADR-0009'],
    ['[ADR 9](0009-y.md) により置き換えられました。', 'superseded >ADR-0009'],
    ['承認。ADR-1 を置き換える。', 'active <ADR-1'],
    ['Em revisão', 'proposed'],
    ['Substituída pela ADR 0009', 'superseded >ADR-0009'],
    ['substituída pela ADR 0009 na parte de camadas; o resto vale', 'active'],
    ['Aceita. Substitui a ADR-1.', 'active <ADR-1'],
  ])('reads %j as %s', (status, expected) => {
    expect(standing(`## Status\n\n${status}\n\n## Context\n\nNone.`)).toBe(expected);
  });
});

describe('a replacement outside the status', () => {
  it.each([
    [':::note\n\nThis ADR has been superseded by [ADR009](./adr009-y.md).\n\n:::', 'superseded >ADR-009'],
    ['- Status: accepted\n\n## Links\n\n- Supersedes [old](20200926-y.md)', 'active <20200926-y'],
    ['| Status | Approved |\n|-|-|\n| Superseded by | OPS-ADR-DB-0009 |', 'superseded >OPS-ADR-DB-0009'],
    ['> **Superseded** — see ADR-9.', 'superseded >ADR-9'],
    ['> [!WARNING]\n> **Deprecated**', 'deprecated'],
    ['Deprecated fields slow us down.', 'unknown'],
    ['> ⚠️ ADR-9によって置き換えられました。', 'superseded >ADR-9'],
    ['Superseded by: [[0009 New queue|the queue]]', 'superseded >ADR-0009'],
    ['Status: accepted\nSupersedes: none (builds on ADR-1)\nSuperseded by: — (ADR-9 is a draft)', 'active'],
    ['Status: accepted\nSupersedes: ADR-1 (like ADR-2), amends ADR-3', 'active <ADR-1'],
    ['Status: accepted\nSupersedes: ADR-1 and ADR-2 where they name SQLite', 'active'],
    ['Status: accepted\nSupersedes: 0001-old-name', 'active <ADR-0001'],
    ['状态：已接受\n取代：[ADR-1](0001-y.md) 中的窗口大小', 'active'],
    ['- ステータス: 承認\n- 関連: [ADR-1](0001-y.md)（本 ADR により置き換え）', 'active'],
    ['Status: accepted\n\n## Links\n\n- [1](0001-y.md) superseded by [2](0002-y.md)', 'active'],
    ['Status: accepted\n\n## Context\n\nSuperseded by ADR-9, the old queue lingers.', 'active'],
  ])('reads %j as %s', (body, expected) => {
    expect(standing(body)).toBe(expected);
  });
});
