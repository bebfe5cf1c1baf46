import { decode, encodeInto } from "../model/utf8.ts";
import { wordsOf } from "./terms.ts";

/** The ids of a text's distinct words, and how often each occurs. */
export interface WordCounts {
  words: Uint32Array;
  times: Uint16Array;
}

/** The most characters that are counted at once, so that `times` can hold any count. */
export const LONGEST_TEXT = 65_536;

/** 1 for each byte that a word may have. `termsOfWord` cuts further, at punctuation that is not ASCII. */
const IN_WORD = Uint8Array.from({ length: 256 }, (_, byte) => wordsOf(String.fromCharCode(byte)).length);
/** The width of a slot in the hash table: both halves of a word's hash, then its id. Id 0 marks a free slot. */
const SLOT = 3;
/** Random, so that a skill's author cannot craft hash collisions. */
const SEED = (Math.random() * 2 ** 32) | 0;

/**
 * Assigns each distinct spelling an id, from 1, and counts words. It looks a word up by its 64-bit hash, so a known
 * word allocates no string. With `wordsOf` and a `Map`, a large build takes 1.7 times as long.
 */
export class WordCounter {
  /** The words that got an id since the caller last emptied this array, in order. */
  readonly newWords: string[] = [];
  #size = 0;
  #table = new Int32Array();
  /** Scratch space for one text: its bytes, the ids of its distinct words, and the count for each id. */
  readonly #bytes = new Uint8Array(LONGEST_TEXT * 3);
  readonly #distinctIds = new Uint32Array(LONGEST_TEXT / 2);
  #times = new Uint16Array();

  count(text: string): WordCounts {
    this.#grow(this.#size + text.length / 2 + 2);
    const byteLength = encodeInto(text, this.#bytes);
    const distinct = this.#scan(byteLength);
    const words = this.#distinctIds.slice(0, distinct);
    const times = new Uint16Array(words.length);
    for (let index = 0; index < words.length; index++) {
      const word = words[index] ?? 0;
      times[index] = this.#times[word] ?? 0;
      this.#times[word] = 0;
    }
    return { words, times };
  }

  /** Counts the words in the first `size` bytes of the scratch space, and returns how many are distinct. */
  #scan(size: number): number {
    const bytes = this.#bytes;
    const table = this.#table;
    const times = this.#times;
    const distinctIds = this.#distinctIds;
    const mask = times.length * 2 - 1;
    let distinct = 0;
    for (let end = 0; end < size; end++) {
      const start = end;
      let low = SEED;
      let high = 0;
      for (; end < size; end++) {
        const byte = bytes[end] ?? 0;
        if (IN_WORD[byte] === 0) break;
        low = Math.imul(low ^ byte, 0x01000193);
        high = Math.imul(high + byte, 0x9e3779b1) ^ (high >>> 15);
      }
      if (end === start) continue;
      const at = findSlot(table, mask, low, high);
      if (table[at + 2] === 0) {
        table[at] = low;
        table[at + 1] = high;
        this.#size++;
        table[at + 2] = this.#size;
        this.newWords.push(decode(bytes.subarray(start, end)));
      }
      const word = table[at + 2] ?? 0;
      const before = times[word] ?? 0;
      times[word] = before + 1;
      if (before === 0) distinctIds[distinct++] = word;
    }
    return distinct;
  }

  /** Grows the hash table so that it is at most half full with this many words. */
  #grow(words: number): void {
    if (words <= this.#times.length) return;
    const capacity = 2 ** Math.ceil(Math.log2(Math.max(words, 16_384)));
    const old = this.#table;
    const table = new Int32Array(capacity * 2 * SLOT);
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 2] === 0) continue;
      const to = findSlot(table, capacity * 2 - 1, old[from] ?? 0, old[from + 1] ?? 0);
      for (let part = 0; part < SLOT; part++) table[to + part] = old[from + part] ?? 0;
    }
    this.#table = table;
    this.#times = new Uint16Array(capacity);
  }
}

/** Returns the offset of the slot that has a hash, or of the free slot where it belongs. */
function findSlot(table: Int32Array, mask: number, low: number, high: number): number {
  for (let slot = (low ^ (low >>> 15)) & mask; ; slot = (slot + 1) & mask) {
    const at = slot * SLOT;
    if (table[at + 2] === 0 || (table[at] === low && table[at + 1] === high)) return at;
  }
}
