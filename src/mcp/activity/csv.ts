type Cell = string | number | null;

/** Without it, Excel reads UTF-8 as a legacy encoding. */
export const csvStart = '\uFEFF';

/** One CSV row, whose text no spreadsheet takes for a formula. */
export function csvRow(cells: Cell[]): string {
  return `${cells.map(csvCell).join(',')}\r\n`;
}

function csvCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // Where the separator is a semicolon or a tab, a cell can also start after one, or after a line break.
  const inert = cell.replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return `"${inert.replaceAll('"', '""')}"`;
}
