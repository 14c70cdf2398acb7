import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeDecision, summarise } from '../../../src/mcp/records/summarise.ts';

const path = 'docs/adr/0007-queue.md';
const decisionIn = (text, at = path) => summarise(at, text, 'record').decision;

const forms = {
  'adr-tools':
    '# 7. Use a queue\n\nDate: 2024-03-05\n\n## Status\n\nAccepted\n\n## Context\n\nPeaks.\n\n## Decision\n\nQueue it.\n',
  MADR: '---\nstatus: accepted\ndate: 2024-03-05\n---\n# Use a queue\n\n## Decision Outcome\n\nQueue it.\n\n### Rationale\n\nPeaks.\n\n### Consequences\n\nLag.\n',
  bullets:
    '# Use a queue\n\n- Status: accepted <!-- optional -->\n- Date: 5 March 2024\n\n## Context and Problem Statement\n\nPeaks.\n\n## Decision <!-- required -->\n\nQueue it.\n',
  'bold labels':
    '# ADR-007: Use a queue\n\n**Date:** March 5, 2024 · **Status**: ✅ **Accepted**\n**Decision:** Queue it.\n**Why:** Peaks.\n',
  'a table of rows':
    '# Use a queue\n\n| | |\n|-|-|\n| Date | 5-March-2024\n| Status | Approved |\n| Superseded by: | N/A |\n\n## What\n\nQueue it.\n\n## Why we chose it\n\nPeaks.\n',
  'a table of columns':
    '# Use a queue\n\n| Status | Date | Owner |\n|-|-|-|\n| Accepted | 2024/3/5 | Ops |\n\n## 1. Context\n\nPeaks.\n\n## 2. Decision\n\nQueue it.\n',
  'underlined headings':
    'Use a queue\n===\n\nStatus: Accepted (2024-03-05)\n\nContext\n---\n\nPeaks.\n\nDecision\n---\n\nQueue it.\n',
  'a title section':
    '# Title\n\nUse a queue\n\n## Status: Accepted\n\n## Date\n\n2024 Mar 5\n\n## Context\n\nPeaks.\n\n## Decision\n\nQueue it.\n',
  badges:
    '# Ops - OPS-ADR-0007 - Use a queue\n\n![Status](https://img.shields.io/badge/Status-ACCEPTED-green) ![](https://img.shields.io/badge/date-2024--03--05-blue)\n\n## Context\n\nPeaks.\n\n## Decision\n\nQueue it.\n',
  Chinese:
    '# ADR-7：Use a queue\n\n- 日期：2024年3月5日\n\n## 一、状态\n已接受\n\n## 决策（Decision）\nQueue it.\n\n## 理由\nPeaks.\n',
  Japanese:
    '# ADR 0007: Use a queue\n\n## ステータス\n\n承認済み\n\n## 日付\n\n2024-03-05\n\n## 背景 / Context\n\nPeaks.\n\n## 決定\n\nQueue it.\n',
  Portuguese:
    '# 0007 - Use a queue\n\n* Situação: Aceita\n* Data: 5 de março de 2024\n\n## Contexto\n\nPeaks.\n\n## Decisão\n\nQueue it.\n',
};

const savings = {
  clean: (text) => text,
  'with a BOM and CRLF': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'with trailing spaces': (text) => text.replaceAll('\n', '  \n'),
  'with no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'without a space after ##': (text) => text.replace(/## (?!\d)/g, '##'),
  'in NFD, after a blank line': (text) => `\n${text.normalize('NFD')}`,
};

describe.each(Object.entries(forms))('a record written with %s', (_, form) => {
  it.each(Object.entries(savings))('is read %s', (_, save) => {
    expect(summarise(path, save(form), 'record')).toEqual({
      title: 'Use a queue',
      decision: { id: 'ADR-0007', status: 'active', date: '2024-03-05', replacedBy: [], replaces: [] },
    });
    expect(describeDecision(save(form))).toMatchObject({ decision: 'Queue it.', why: 'Peaks.' });
  });
});

describe('a decision record', () => {
  it('takes no status from an example in its body', () => {
    const text =
      '# Track status\n\n```\nStatus: Accepted\n```\n\n## Options\n\nStatus: Accepted\n\n### Status\n\nRejected\n';
    expect(decisionIn(text).status).toBe('unknown');
    expect(describeDecision(text).statusText).toBeNull();
  });

  it('is unknown, under its file name, when empty', () => {
    expect(summarise(path, '', 'record')).toMatchObject({
      title: '0007-queue',
      decision: { status: 'unknown' },
    });
    expect(describeDecision('')).toEqual({ statusText: null, decision: null, why: null });
  });

  it('splits a chosen option from its reason', () => {
    const text = '# T\n## Decision Outcome\nChosen option: "Good, because", because\n\n* it is short\n';
    expect(describeDecision(text)).toMatchObject({
      decision: 'Chosen option: "Good, because"',
      why: 'it is short',
    });
  });

  it('is an open item while proposed', () => {
    expect(
      summarise(path, '# Queue\n\nStatus: Draft\n\n## Decision\n\nQueue it.', 'record').openItems,
    ).toEqual([{ id: 'ADR-0007', title: 'Queue', blocking: false, decisionNeeded: 'Queue it.' }]);
  });

  it.each([
    ['0007-queue.md', 'ADR-0007'],
    ['adr013-fetch.md', 'ADR-013'],
    ['ODH-ADR-Operator-0002-scope.md', 'ODH-ADR-OPERATOR-0002'],
    ['SEC-12-keys.md', 'SEC-12'],
    ['0009-cache/README.md', 'ADR-0009'],
    ['0011-template-engine.md', 'ADR-0011'],
    ['20240305-queue.md', '20240305-queue'],
    ['oauth2-login.md', 'oauth2-login'],
    ['2fa.md', '2fa'],
  ])('named %s has the ID %s', (name, id) => {
    expect(decisionIn(forms.MADR, `adr/${name}`).id).toBe(id);
  });

  it.each([
    'README.md',
    'index.md',
    '_template.md',
    'adr000-template.md',
    'ODH-ADR-0000-template.md',
    'NNNN-title.md',
    'templates/short.md',
    'adr-template-minimal.md',
    '模板.md',
  ])('is not what %s holds', (name) => expect(decisionIn(forms.MADR, `adr/${name}`)).toBeUndefined());

  it('is not a guide without a number, status or decision', () => {
    expect(summarise('adr/process.md', '# How we work\n\nWrite it down.', 'record')).toEqual({
      title: 'How we work',
    });
  });

  it.each([
    ['25/03/2024', '2024-03-25'],
    ['03/25/2024', '2024-03-25'],
    ['2024-03-05T23:30:00-08:00', '2024-03-05'],
    ['03/04/2024', null],
    ['2023-02-29', null],
    ['YYYY-MM-DD', null],
  ])('dated %s has the date %s', (written, date) => {
    expect(decisionIn(`# T\n\nDate: ${written}`).date).toBe(date);
  });

  it('is not dated by the day on which it was replaced', () => {
    expect(decisionIn('# T\n\nStatus: Superseded (2026-02-20)').date).toBeNull();
  });

  it('keeps masked secrets, code and generics in a bounded title', () => {
    const title = (text) => summarise(path, text, 'record').title;
    expect(title('# Move `a_b` to db://u:******@h and List<T> to db://v:******@i')).toBe(
      'Move a_b to db://u:******@h and List<T> to db://v:******@i',
    );
    expect(title(`# ${'😀'.repeat(5000)}`)).toBe(`${'😀'.repeat(99)}…`);
    expect(title('# 3.5 inch disks')).toBe('3.5 inch disks');
  });

  it('keeps the rest of its front matter when one value is not YAML', () => {
    expect(
      summarise(path, '---\ntitle: ******** leaked: rotate\nstatus: rejected\n---\n', 'record'),
    ).toMatchObject({
      title: '******** leaked: rotate',
      decision: { status: 'rejected' },
    });
  });
});

describe('a managed entry', () => {
  const sections = (fields) =>
    Object.entries(fields)
      .map(([name, value]) => `## ${name}\n\n${value}\n`)
      .join('\n');

  it.each([
    '---\nid: "M-0002"\nstatus: "invalidated"\ntitle: "Cache | prices"\nsupersedes: ["M-0001"]\ninvalidated_by:\n  - M-0004\n---\n# Decision Memory M-0002: Cache | prices\n## Decision\nCache.\n## Why\nLoad.',
    sections({
      ID: 'M-0002',
      Status: 'invalidated',
      Title: 'Cache &#124; prices',
      Supersedes: '["M-0001"]',
      'Superseded By': '[]',
      'Invalidated By': '["M-0004"]',
      Decision: 'Cache.',
      'Scientific or Technical Rationale': 'Load.',
    }),
  ])('of Memory is a decision in form %#', (text) => {
    expect(summarise('Memory/entries/M-0002.md', text, 'memory-entry')).toEqual({
      title: 'Cache | prices',
      decision: {
        id: 'M-0002',
        status: 'invalidated',
        date: null,
        replaces: [{ id: 'M-0001' }],
        replacedBy: [{ id: 'M-0004' }],
      },
    });
    expect(describeDecision(text)).toEqual({
      statusText: 'invalidated',
      decision: 'Cache.',
      why: 'Load.',
    });
  });

  it.each([
    '---\nblocking: true\n---\n# Human Attention A-0001: No backup\n## Why It Matters\nLoss.\n## Human Decision Needed\nPick a day.',
    sections({ ID: 'A-0001', Title: 'No backup', Blocking: 'true', 'Human Decision Needed': 'Pick a day.' }),
  ])('of Attention is an open item in form %#', (text) => {
    expect(summarise('Attention/entries/A-0001.md', text, 'attention-entry').openItems).toEqual([
      { id: 'A-0001', title: 'No backup', blocking: true, decisionNeeded: 'Pick a day.' },
    ]);
  });

  it.each(['ADR-3: `a_b` and __init__', '2024. A <b> tag', 'Status: unclear', '42'])(
    'keeps the title %s as written',
    (title) => {
      const text = `---\nstatus: active\ntitle: ${JSON.stringify(title)}\n---\n`;
      expect(summarise('Memory/entries/M-0001.md', text, 'memory-entry').title).toBe(title);
    },
  );
});

it('answers with a title for any text', async () => {
  const pieces = [
    ...Object.values(forms).flatMap((form) => form.split(/(?<=\n)/)),
    '[a](%',
    '~~',
    '&a *a',
    '\0',
    '|',
    '---\n',
  ];
  const texts = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string()), { maxLength: 40 });
  const roles = fc.constantFrom('memory-entry', 'attention-entry', 'record', 'note', 'other');
  const property = fc.property(texts, roles, (parts, role) => {
    expect(summarise('docs/memory/pending.md', parts.join(''), role).title).toMatch(/^.{1,200}$/);
    expect(describeDecision(parts.join(''))).toHaveProperty('why');
  });
  await fc.assert(property, { seed: 6, numRuns: 300 });
});
