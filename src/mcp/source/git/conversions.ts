import { allRecordsOf } from '../program.ts';
import type { Repository } from './repository.ts';

/** What git does to a working file as it stores it: passes it through a program, or turns CRLF into LF. */
export type Conversion = 'filter' | 'line-endings';

const attributes = ['filter', 'text', 'eol'];
/** An answer is a path, an attribute and its value. */
const recordsPerPath = 3 * attributes.length;

export async function conversionsOf(
  repository: Repository,
  paths: string[],
): Promise<Map<string, Conversion>> {
  const conversions = new Map<string, Conversion>();
  if (paths.length === 0) return conversions;
  const input = [`${paths.join('\0')}\0`];
  const records = await allRecordsOf(
    repository.run(['check-attr', '-z', '--stdin', ...attributes], { input }),
  );
  const config = await repository.conversionConfig();
  const isAutomatic = !/^(false|no|off|0|)$/i.test(config.get('core.autocrlf') ?? '');
  for (let at = 0; at < records.length; at += recordsPerPath) {
    const [path = '', , filter, , , text, , , eol] = records.slice(at, at + recordsPerPath);
    if (config.get(`filter.${filter}.clean`) || config.get(`filter.${filter}.process`)) {
      conversions.set(path, 'filter');
    } else if (text === 'unspecified' ? isAutomatic || eol === 'lf' || eol === 'crlf' : text !== 'unset') {
      conversions.set(path, 'line-endings');
    }
  }
  return conversions;
}
