import { stripVTControlCharacters } from 'node:util';
import { maskBytes } from '../../files/masking.ts';

export interface Output {
  truncated: boolean;
  masked: boolean;
  output: string;
}

/** Kept beyond each cut and masked with the rest, so that a credential is never seen in part. */
const marginBytes = 64 * 1024;
const gap = '\n[…]\n';

/** The head and tail of a command's output, in bounded memory however much it prints. */
export class Transcript {
  readonly #maxBytes: number;
  readonly #head: Buffer[] = [];
  readonly #tail: Buffer[] = [];
  #headBytes = 0;
  #tailBytes = 0;
  #hasGap = false;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  add(chunk: Buffer): void {
    const kept = this.#maxBytes + marginBytes;
    if (this.#headBytes < kept) {
      this.#head.push(chunk);
      this.#headBytes += chunk.length;
      return;
    }
    this.#tail.push(chunk);
    this.#tailBytes += chunk.length;
    while (this.#tailBytes > 2 * kept) {
      this.#tailBytes -= this.#tail.shift()?.length ?? 0;
      this.#hasGap = true;
    }
  }

  read(): Output {
    const head = cleaned(this.#hasGap ? this.#head : [...this.#head, ...this.#tail]);
    const tail = this.#hasGap ? cleaned(this.#tail) : head;
    const masked = head.masked || tail.masked;
    if (!this.#hasGap && head.bytes.length <= this.#maxBytes) {
      return { truncated: false, masked, output: head.bytes.toString() };
    }
    const margin = this.#hasGap ? marginBytes : 0;
    // Failures are summed up at the end, so that gets the larger part.
    const headRoom = Math.floor(this.#maxBytes / 4);
    const tailRoom = this.#maxBytes - headRoom - Buffer.byteLength(gap);
    const first = head.bytes.toString('utf8', 0, Math.min(headRoom, head.bytes.length - margin));
    const last = tail.bytes.toString('utf8', Math.max(margin, tail.bytes.length - tailRoom));
    return {
      truncated: true,
      masked,
      output: first.replace(/\uFFFD$/, '') + gap + last.replace(/^\uFFFD+/, ''),
    };
  }
}

// A colour code or the NULs of UTF-16 inside a key would hide it from masking, so they go first.
function cleaned(chunks: Buffer[]): { bytes: Buffer; masked: boolean } {
  const bytes = Buffer.from(stripVTControlCharacters(Buffer.concat(chunks).toString().replaceAll('\0', '')));
  return { masked: maskBytes(bytes), bytes };
}
