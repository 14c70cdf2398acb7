import {
  findNodeAtLocation,
  getNodeValue,
  type ParseError,
  parseTree,
  printParseErrorCode,
  visit,
} from 'jsonc-parser';
import { StewardError } from './errors.ts';

export interface JsonDocument {
  value: unknown;
  lineOf(path: readonly PropertyKey[]): number;
}

const backslashAdvice = 'a backslash is not escaped; write C:/Users or C:\\\\Users';
const causes: Record<string, string> = {
  InvalidEscapeCharacter: backslashAdvice,
  InvalidUnicode: backslashAdvice,
  InvalidSymbol: 'text is not in straight double quotes',
};

/** Parses JSON as people edit it, with comments and trailing commas. Errors name the line. */
export function parseJsonc(text: string, name: string): JsonDocument {
  const lineAt = (offset: number): number => text.slice(0, offset).split('\n').length;
  const refuse = (offset: number, cause: string): never => {
    throw new StewardError('invalid_settings', `${name}, line ${lineAt(offset)}: ${cause}.`);
  };

  const keys: Set<string>[] = [];
  visit(text, {
    onObjectBegin: () => void keys.push(new Set()),
    onObjectEnd: () => void keys.pop(),
    onArrayBegin: (offset, _length, _line, _column, path) =>
      path().length > 16 ? refuse(offset, 'lists are nested too deeply') : undefined,
    onObjectProperty: (key, offset) => {
      if (keys.length > 16) refuse(offset, 'objects are nested too deeply');
      // The later value would win silently, and the earlier one may be an exclusion.
      if (keys.at(-1)?.has(key)) refuse(offset, `"${key}" appears twice`);
      keys.at(-1)?.add(key);
    },
  });

  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  for (const { error, offset } of errors) {
    const code = printParseErrorCode(error);
    refuse(offset, causes[code] ?? code.replace(/\B[A-Z]/g, ' $&').toLowerCase());
  }
  return {
    value: tree && getNodeValue(tree),
    lineOf: (path) => {
      const steps = path.filter((step) => typeof step !== 'symbol');
      const node = tree && (findNodeAtLocation(tree, steps) ?? findNodeAtLocation(tree, steps.slice(0, -1)));
      return lineAt(node?.offset ?? 0);
    },
  };
}
