import { maxFileBytes } from '../../files/disk.ts';
import { endOfLine } from '../../files/lines.ts';
import { bytesOf } from '../program.ts';
import type { Repository } from './repository.ts';

const maxGroupSize = 200;

/** Reads stored files in the order in which they will be wanted, a bounded group at a time. */
export class Blobs {
  readonly #repository: Repository;
  readonly #ids: readonly string[];
  #sizes: Map<string, number> | undefined;
  #group = new Map<string, Buffer>();

  constructor(repository: Repository, ids: readonly string[]) {
    this.#repository = repository;
    this.#ids = ids;
  }

  /** The unmasked bytes; null for a file that is too large, or that this clone lacks. */
  async read(id: string): Promise<Buffer | null> {
    this.#sizes ??= await this.#readSizes();
    if (!this.#sizes.has(id)) return null;
    if (!this.#group.has(id)) this.#group = await this.#readGroup(id, this.#sizes);
    const bytes = this.#group.get(id);
    return bytes ? Buffer.from(bytes) : null;
  }

  async #readSizes(): Promise<Map<string, number>> {
    const listed = (await this.#catFile('--batch-check', this.#ids))
      .toString()
      .matchAll(/^(\w+) blob (\d+)$/gm);
    const sizes = [...listed].map(([, id = '', size]) => [id, Number(size)] as const);
    return new Map(sizes.filter(([, size]) => size <= maxFileBytes));
  }

  async #readGroup(first: string, sizes: Map<string, number>): Promise<Map<string, Buffer>> {
    const start = this.#ids.indexOf(first);
    let room = maxFileBytes;
    const ids = this.#ids.slice(start, start + maxGroupSize).filter((id) => {
      room -= sizes.get(id) ?? 0;
      return sizes.has(id) && room >= 0;
    });
    const output = await this.#catFile('--batch', ids);
    const group = new Map<string, Buffer>();
    let at = 0;
    for (const id of ids) {
      const content = endOfLine(output, at);
      // A blob that was pruned meanwhile has a header and nothing else.
      const size = / blob (\d+)\n$/.exec(output.toString('latin1', at, content))?.[1];
      at = size === undefined ? content : content + Number(size) + 1;
      if (size !== undefined) group.set(id, output.subarray(content, at - 1));
    }
    return group;
  }

  #catFile(mode: string, ids: readonly string[]): Promise<Buffer> {
    return bytesOf(this.#repository.run(['cat-file', mode, '--buffer'], { input: [`${ids.join('\n')}\n`] }));
  }
}
