import * as fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { parseIndex, renderIndex, rowFor } from '../../../src/mcp/discussions/index-format.ts';
import { lineOf } from '../../../src/mcp/discussions/label.ts';
import { fileNameFor, parseName } from '../../../src/mcp/discussions/names.ts';
import { isNeverShared } from '../../../src/mcp/files/never-shared.ts';
import { nameProblem } from '../../../src/mcp/files/project-path.ts';

const awkward = fc.constantFrom(
  ...'<>:"/\\|?*. ~1[]()&#;%_`!$한ᾂ🦊\u202e',
  ...[' · ', ' — ', '&amp;', '&#91;', '%20', '.tfstate', '<!--', '-->', ' · 2027-01-02T09:30:00+00:00'],
);
const line = (field: 'topic' | 'description', length: number) =>
  fc
    .string({
      unit: fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 1 })),
      minLength: 1,
      size: 'max',
      maxLength: length,
    })
    .map((text) => [...text.replace(/[\p{Cc}\u2028\u2029]/gu, '')].slice(0, length).join(''))
    .filter((text) => text.trim() !== '')
    .map((text) => lineOf(field, text));

describe('names and index rows', () => {
  it.each([
    ['API v2', 'API v2'],
    ['CI/CD', 'CI-CD'],
    ['Why Postgres?', 'Why Postgres'],
    ['Plan: "next" steps', 'Plan next steps'],
    ['部署方式讨论', '部署方式讨论'],
    ['../../etc', '..-..-etc'],
    ['???', 'Discussion'],
    ['secrets.json', 'secrets-json'],
    ['draft~1', 'draft-1'],
    ['🦊'.repeat(80), '🦊'.repeat(60)],
  ])('names the topic %s', (topic, stem) => {
    expect(fileNameFor(7, topic)).toBe(`D-000007__${stem}.md`);
  });

  it('gives any topic a name that all three systems accept, and a row that parses back and stays text', async () => {
    const markdown = new MarkdownIt({ html: true });
    const numbers = fc.integer({ min: 1, max: 999_999 });
    const property = fc.property(
      numbers,
      line('topic', 80),
      line('description', 400),
      (number, topic, description) => {
        const name = fileNameFor(number, topic);
        expect(name).not.toMatch(/[<>:"/\\|?*\p{Cc}\p{Cn}]/u);
        expect(Math.max(Buffer.byteLength(name), name.normalize('NFD').length)).toBeLessThanOrEqual(255);
        expect([nameProblem(name, 'win32'), isNeverShared(name.toLowerCase())]).toEqual([null, false]);
        expect(parseName(name)?.number).toBe(number);

        const row = rowFor(name, number, { topic, description }, new Date(0));
        const index = { mark: number, rows: new Map([[row.name, row]]), remarks: [] };
        expect(parseIndex(renderIndex(index))).toEqual(index);
        const [{ children }] = markdown.parseInline(row.line.slice(2), {});
        expect(children.map(({ type }) => type)).toEqual(['link_open', 'text', 'link_close', 'text']);
        expect(children[3].content).toBe(` — ${description} · 1970-01-01T00:00:00+00:00`);
        expect(decodeURIComponent(children[0].attrGet('href'))).toBe(name);
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 1000 });
  });
});
