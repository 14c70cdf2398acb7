export const maxNameLength = 100;

/** A name on one line, without the invisible characters that could disguise it or the text around it. */
export function plainName(name: string): string {
  return name.replace(/[\p{C}\s]+/gu, ' ').trim();
}
