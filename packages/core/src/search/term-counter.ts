import { detach } from "../model/text.ts";
import { FIELDS, MOST_COUNTED } from "./fields.ts";
import { IN_WORD, termsOfWord } from "./terms.ts";
import { WordTable } from "./word-table.ts";

/** The distinct terms of one skill, each with its count in every field. */
export interface Counted {
  terms: Uint32Array;
  counts: Uint8Array;
}

const WIDTH = FIELDS.length;
const END = -1;
/** V8 has several kinds of string, and looking a property up on each character's would double the time. */
const { charCodeAt } = String.prototype;
/** Random, so that no skill can be written to have one word taken for another. */
const SEED = (Math.random() * 2 ** 32) | 0;

/** Counts the terms of one skill after another, and numbers the terms as it meets them. */
export class TermCounter {
  readonly termIds = new Map<string, number>();
  /** The numbers of each spelling's terms in turn, each run closed by `END`. Stemming is slow, so it is done once. */
  readonly #runs: number[] = [END];
  readonly #runOfWord = new WordTable();
  /** The current skill's terms, and its counts for every term by number. */
  #terms: number[] = [];
  #counts = new Uint8Array(WIDTH * 4096);

  /** Adds text to a field of the current skill, in the order of `FIELDS`, and gives how many terms it held. */
  add(text: string, field: number): number {
    const size = text.length;
    let length = 0;
    for (let end = 0; end < size; end++) {
      const start = end;
      let low = SEED;
      let high = 0;
      for (; end < size; end++) {
        const code = charCodeAt.call(text, end);
        if (IN_WORD[code] === 0) break;
        low = Math.imul(low ^ code, 0x01000193);
        high = Math.imul(high + code, 0x9e3779b1) ^ (high >>> 15);
      }
      if (end === start) continue;
      const run = this.#runOfWord.get(low, high) || this.#learn(text.slice(start, end), low, high);
      length += this.#count(run, field);
    }
    return length;
  }

  /** Ends the current skill. */
  finish(): Counted {
    const terms = new Uint32Array(this.#terms);
    const counts = new Uint8Array(terms.length * WIDTH);
    const all = this.#counts;
    for (let index = 0; index < terms.length; index++) {
      const from = (terms[index] ?? 0) * WIDTH;
      for (let field = 0; field < WIDTH; field++) {
        counts[index * WIDTH + field] = all[from + field] ?? 0;
        all[from + field] = 0;
      }
    }
    this.#terms = [];
    return { terms, counts };
  }

  #count(run: number, field: number): number {
    const counts = this.#counts;
    for (let next = run; ; next++) {
      const id = this.#runs[next] ?? END;
      if (id === END) return next - run;
      const at = id * WIDTH;
      const count = counts[at + field] ?? 0;
      if (count === 0 && counts[at] === 0 && counts[at + 1] === 0) this.#terms.push(id);
      if (count < MOST_COUNTED) counts[at + field] = count + 1;
    }
  }

  #learn(word: string, low: number, high: number): number {
    const run = this.#runs.length;
    for (const term of termsOfWord(word)) this.#runs.push(this.termIds.get(term) ?? this.#number(term));
    this.#runs.push(END);
    this.#runOfWord.add(low, high, run);
    return run;
  }

  #number(term: string): number {
    const id = this.termIds.size;
    this.termIds.set(detach(term), id);
    if (id * WIDTH === this.#counts.length) {
      const grown = new Uint8Array(this.#counts.length * 2);
      grown.set(this.#counts);
      this.#counts = grown;
    }
    return id;
  }
}
