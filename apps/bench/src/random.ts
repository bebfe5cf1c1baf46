/** A seeded source of choices, so that every run makes the same trees. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** From 0 up to 1. */
  next(): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return this.#state / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  /** A made-up word. A few are very common and most are rare, as in real text. */
  word(): string {
    let word = "";
    for (
      let rank = Math.floor(60_000 ** this.next()) + 20;
      rank > 0;
      rank = Math.floor(rank / SYLLABLES.length)
    ) {
      word += SYLLABLES[rank % SYLLABLES.length];
    }
    return word;
  }

  words(count: number, separator = " "): string {
    return Array.from({ length: count }, () => this.word()).join(separator);
  }
}

const SYLLABLES = "ba ken di fo gur ha jin ko lum me nor pa qui ros su tal ve wim xo zet".split(" ");
