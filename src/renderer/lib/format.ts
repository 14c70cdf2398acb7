import i18next from 'i18next';

type Time = number | string | Date;

export function formatDateTime(time: Time): string {
  return new Date(time).toLocaleString(i18next.language, { dateStyle: 'medium', timeStyle: 'short' });
}

const timeUnits = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** "5 minutes ago", "yesterday". */
export function formatAgo(time: Time): string {
  const elapsed = Date.now() - new Date(time).getTime();
  const [unit, length] = timeUnits.find(([, length]) => elapsed >= length) ?? [];
  if (!unit || !length) return i18next.t('common:justNow');
  return new Intl.RelativeTimeFormat(i18next.language, { numeric: 'auto' }).format(
    -Math.floor(elapsed / length),
    unit,
  );
}

export function formatBytes(bytes: number): string {
  const power = bytes >= 1e6 ? 2 : bytes >= 1e3 ? 1 : 0;
  const amount = (bytes / 1000 ** power).toLocaleString(i18next.language, { maximumFractionDigits: 1 });
  return `${amount} ${['B', 'kB', 'MB'][power]}`;
}

/** The time of day for today, and the date too for any other. */
export function formatMoment(time: Time): string {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return isToday ? date.toLocaleTimeString(i18next.language) : formatDateTime(date);
}
