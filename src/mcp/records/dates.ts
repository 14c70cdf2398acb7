import { foldWords } from './vocabulary.ts';

const months = 'jan feb|fev mar apr|abr may|mai jun jul aug|ago sep|set oct|out nov dec|dez'.split(' ');
const month = `(?<month>${months.join('|')})[a-z]*\\.?`;
const day = '(?<day>\\d\\d?)(?:st|nd|rd|th)?';
const forms = [
  /(?<!\d)(?<year>\d{4}) ?[-/.年] ?(?<month>\d\d?) ?[-/.月] ?(?<day>\d\d?)(?!\d)/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)/,
  new RegExp(`\\b${day}[ -](?:de |of )?${month},?[ -](?:de )?(?<year>\\d{4})`),
  new RegExp(`\\b${month} ${day},? (?<year>\\d{4})`),
  new RegExp(`\\b(?<year>\\d{4})[ -]${month}[ -]${day}\\b`),
];

function calendarDate(year = '', monthName = '', dayNumber = ''): string | null {
  const number = Number(monthName) || months.findIndex((names) => names.includes(monthName)) + 1;
  const date = new Date(Date.UTC(Number(year), number - 1, Number(dayNumber)));
  const exists = Number(year) >= 1900 && date.getUTCMonth() === number - 1;
  return exists ? date.toISOString().slice(0, 10) : null;
}

/** The first date in a text, as `YYYY-MM-DD`. `03/04/2024` can be read two ways, so it is none. */
export function dateIn(text: string): string | null {
  const words = foldWords(text.slice(0, 200));
  for (const form of forms) {
    const found = form.exec(words)?.groups;
    if (found) return calendarDate(found.year, found.month, found.day);
  }
  const [, first, second, year] = /\b(\d\d?)[-/.](\d\d?)[-/.](\d{4})\b/.exec(words) ?? [];
  if (!year) return null;
  const [dayFirst, monthFirst] = [calendarDate(year, second, first), calendarDate(year, first, second)];
  return dayFirst && monthFirst && dayFirst !== monthFirst ? null : (dayFirst ?? monthFirst);
}
