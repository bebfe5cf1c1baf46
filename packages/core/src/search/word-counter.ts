import { decode, encodeInto } from "../model/utf8.ts";
import { wordsOf } from "./terms.ts";

/** The distinct words of a text by their numbers, and how often each comes. */
export interface WordCounts {
  words: Uint32Array;
  times: Uint16Array;
}

/** The most characters that are counted at once, so that `times` can hold any count. */
export const LONGEST_TEXT = 65_536;

/** 1 for each byte that a word may have. `termsOfWord` cuts further, at punctuation that is not ASCII. */
const IN_WORD = Uint8Array.from({ length: 256 }, (_, byte) => wordsOf(String.fromCharCode(byte)).length);
/** A slot of the table holds both halves of a word's hash, and its number. Number 0 marks a free slot. */
const SLOT = 3;
/** Random, so that no skill can be written to have one word taken for another. */
const SEED = (Math.random() * 2 ** 32) | 0;

/**
 * Numbers words as they are spelt, from 1, and counts them. It finds a word by its 64-bit hash, so that no string is
 * made for one that it has met. With `wordsOf` and a `Map`, a large build takes 1.7 times as long.
 */
export class WordCounter {
  /** The words that got a number since this was last emptied, in order. */
  readonly newWords: string[] = [];
  #size = 0;
  #table = new Int32Array();
  /** Scratch space for one text: its bytes, its distinct words, and the times of each by its number. */
  readonly #bytes = new Uint8Array(LONGEST_TEXT * 3);
  readonly #met = new Uint32Array(LONGEST_TEXT / 2);
  #times = new Uint16Array();

  count(text: string): WordCounts {
    this.#makeRoom(this.#size + text.length / 2 + 2);
    const words = this.#met.slice(0, this.#scan(encodeInto(text, this.#bytes)));
    const times = new Uint16Array(words.length);
    for (let index = 0; index < words.length; index++) {
      const word = words[index] ?? 0;
      times[index] = this.#times[word] ?? 0;
      this.#times[word] = 0;
    }
    return { words, times };
  }

  /** Counts the words in the first bytes of the scratch space, and gives how many distinct ones there were. */
  #scan(size: number): number {
    const bytes = this.#bytes;
    const table = this.#table;
    const times = this.#times;
    const met = this.#met;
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
        table[at + 2] = ++this.#size;
        this.newWords.push(decode(bytes.subarray(start, end)));
      }
      const word = table[at + 2] ?? 0;
      const before = times[word] ?? 0;
      times[word] = before + 1;
      if (before === 0) met[distinct++] = word;
    }
    return distinct;
  }

  /** Keeps the table at most half full. */
  #makeRoom(words: number): void {
    if (words <= this.#times.length) return;
    const room = 2 ** Math.ceil(Math.log2(Math.max(words, 16_384)));
    const old = this.#table;
    const table = new Int32Array(room * 2 * SLOT);
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 2] === 0) continue;
      const to = findSlot(table, room * 2 - 1, old[from] ?? 0, old[from + 1] ?? 0);
      for (let part = 0; part < SLOT; part++) table[to + part] = old[from + part] ?? 0;
    }
    this.#table = table;
    this.#times = new Uint16Array(room);
  }
}

/** Where a hash is in the table, or where it would go. */
function findSlot(table: Int32Array, mask: number, low: number, high: number): number {
  for (let slot = (low ^ (low >>> 15)) & mask; ; slot = (slot + 1) & mask) {
    const at = slot * SLOT;
    if (table[at + 2] === 0 || (table[at] === low && table[at + 1] === high)) return at;
  }
}
