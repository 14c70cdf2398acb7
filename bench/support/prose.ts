/** Seeded text whose word frequencies fall off as those of real prose do. */
export class Prose {
  #state: number;
  readonly #english: string[];
  readonly #chinese: string[];

  constructor(seed: number) {
    this.#state = seed;
    const syllable = () =>
      this.pick([...'bcdfghklmnprstvz']) + this.pick([...'aeiou']) + this.pick(['', '', 'n', 'r', 'l']);
    const character = () => String.fromCodePoint(0x4e00 + this.below(2500) * 7);
    this.#english = Array.from({ length: 20_000 }, (_, rank) =>
      this.#repeat(syllable, rank < 100 ? 2 : 2 + this.below(2), ''),
    );
    this.#chinese = Array.from({ length: 6000 }, () => character() + character());
  }

  /** Mulberry32. */
  random(): number {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.random() * limit);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  sentence(words: number, chinese: boolean): string {
    const vocabulary = chinese ? this.#chinese : this.#english;
    const word = () => vocabulary[Math.floor(vocabulary.length ** this.random()) - 1];
    return this.#repeat(word, words, chinese ? '' : ' ');
  }

  paragraph(sentences: number, chinese: boolean): string {
    return this.#repeat(
      () => this.sentence(8 + this.below(8), chinese) + (chinese ? '。' : '.'),
      sentences,
      ' ',
    );
  }

  #repeat(make: () => string, times: number, separator: string): string {
    return Array.from({ length: times }, make).join(separator);
  }
}
