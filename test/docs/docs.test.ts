import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { references } from '../../scripts/references.ts';

const pages = ['.', 'docs'].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);
const parse = (page: string) => new MarkdownIt().parse(readFileSync(page, 'utf8'), {});
const anchorsOf = (page: string) =>
  parse(page).flatMap((token, at, tokens) =>
    token.type === 'heading_open'
      ? tokens[at + 1].content
          .toLowerCase()
          .replace(/[^\p{L}\p{N}_ -]/gu, '')
          .replaceAll(' ', '-')
      : [],
  );

it.each(Object.entries(references()))('%s is what `npm run docs` writes', (file, text) => {
  expect(readFileSync(file, 'utf8')).toBe(text);
});

it('has no dead link between its pages', () => {
  const dead = pages.flatMap((page) => {
    const links = parse(page)
      .flatMap(({ children }) => children ?? [])
      .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []);
    return links
      .filter((link) => {
        const [path, anchor] = decodeURIComponent(link).split('#');
        const target = path ? join(dirname(page), path) : page;
        return (
          !URL.canParse(link) && (!existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)))
        );
      })
      .map((link) => `${page}: ${link}`);
  });
  expect(dead).toEqual([]);
});
