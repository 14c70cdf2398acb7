import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { textsByLanguage } from '../../src/main/locales/language.ts';
import { nearestLanguage } from '../../src/mcp/language.ts';

const folder = 'src/renderer/locales';
const pluralSuffix = /_(one|other)$/;

function flatten(texts, prefix = '') {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'object' ? flatten(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );
}

const read = (language, file) => flatten(JSON.parse(readFileSync(`${folder}/${language}/${file}`, 'utf8')));

/** Each key with the values that its text takes. A singular may spell its count out. */
function outline(entries) {
  const slots = (text) =>
    [...new Set(text.match(/\{\{\w+|<\w+\/?>/g))].filter((slot) => slot !== '{{count').sort();
  return Object.fromEntries(entries.map(([key, text]) => [key, text.trim() ? slots(text) : 'empty']));
}

describe.each(['zh-CN', 'pt-BR'])('%s', (language) => {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const isNeeded = ([key]) => forms.includes(pluralSuffix.exec(key)?.[1] ?? 'other');

  test.each(readdirSync(`${folder}/en`))('has every text of %s, with the same values', (file) => {
    expect(outline(read(language, file).filter(isNeeded))).toEqual(
      outline(read('en', file).filter(isNeeded)),
    );
  });

  test('has every text of the tray and the notifications', () => {
    const keys = (texts) =>
      flatten(texts)
        .map(([key]) => key)
        .sort();
    expect(keys(textsByLanguage[language])).toEqual(keys(textsByLanguage.en));
  });
});

test.each([
  [['zh-Hans-CN', 'en'], 'zh-CN'],
  [['de-DE', 'pt_PT'], 'pt-BR'],
  [['en-GB', 'zh-CN'], 'en'],
  [['fr'], 'en'],
  [[], 'en'],
])('a system that prefers %j gets %s', (wanted, language) => {
  expect(nearestLanguage(wanted)).toBe(language);
});
