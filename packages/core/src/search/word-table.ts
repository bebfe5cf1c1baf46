/**
 * A map from the 64-bit hash of a word to a number. Looking a word up by its hash needs no string to be made for
 * it. With a `Map`, a build takes 1.7 times as long.
 */
export class WordTable {
  /** Three numbers for each slot: both halves of the hash, and the value. A value of 0 marks a free slot. */
  #slots = new Int32Array(3 * 4096);
  #mask = 4095;
  #size = 0;

  /** Gives 0 for a word that is not there. */
  get(low: number, high: number): number {
    return this.#slots[this.#find(low, high) + 2] ?? 0;
  }

  /** Adds a new word, with a value other than 0. */
  add(low: number, high: number, value: number): void {
    const at = this.#find(low, high);
    this.#slots[at] = low;
    this.#slots[at + 1] = high;
    this.#slots[at + 2] = value;
    if (++this.#size * 2 > this.#mask) this.#grow();
  }

  #find(low: number, high: number): number {
    const slots = this.#slots;
    for (let slot = low ^ (low >>> 15); ; slot++) {
      const at = 3 * (slot & this.#mask);
      if (slots[at + 2] === 0 || (slots[at] === low && slots[at + 1] === high)) return at;
    }
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    this.#mask = this.#mask * 2 + 1;
    this.#size = 0;
    for (let at = 0; at < old.length; at += 3) {
      if (old[at + 2] !== 0) this.add(old[at] ?? 0, old[at + 1] ?? 0, old[at + 2] ?? 0);
    }
  }
}
