import { detach } from "../model/text.ts";
import { FIELDS, type FieldName } from "./fields.ts";
import { termsOf } from "./terms.ts";
import { WordTable } from "./word-table.ts";

/** The distinct terms of one skill, with their packed counts. */
export interface Counted {
  terms: Uint32Array;
  counts: Uint16Array;
}

/** The ASCII characters that can be part of a term. Text is cut at the others, and `termsOf` does the rest. */
const IN_WORD = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[\da-z+#]/i.test(String.fromCharCode(code))),
);
/** Random, so that no skill can be written to make words collide. */
const SEED = (Math.random() * 2 ** 32) | 0;
const END = -1;

/** Counts the terms of one skill after another, and numbers the terms as it meets them. */
export class TermCounter {
  readonly termIds = new Map<string, number>();
  /** Stemming is the slow step, so each spelling goes through it once. The table says where its terms start. */
  readonly #words = new WordTable();
  /** The terms of each word in turn, each run closed by `END`. */
  readonly #wordTerms: number[] = [END];
  readonly #touched: number[] = [];
  #counts = new Uint16Array(1024);

  /** Adds text to a field of the current skill, and returns how many terms it held. */
  add(text: string, field: FieldName): number {
    const { shift, max } = FIELDS[field];
    let length = 0;
    for (let at = 0; at < text.length; at++) {
      const start = at;
      let low = SEED;
      let high = 0;
      for (; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code < 128 && IN_WORD[code] === 0) break;
        low = Math.imul(low ^ code, 0x01000193);
        high = Math.imul(high + code, 0x9e3779b1) ^ (high >>> 15);
      }
      if (at === start) continue;
      const first = this.#words.get(low, high) || this.#learn(text.slice(start, at), low, high);
      length += this.#count(first, shift, max);
    }
    return length;
  }

  /** Ends the current skill. */
  finish(): Counted {
    const terms = new Uint32Array(this.#touched.splice(0));
    const counts = new Uint16Array(terms.length);
    for (let index = 0; index < terms.length; index++) {
      const id = terms[index] as number;
      counts[index] = this.#counts[id] as number;
      this.#counts[id] = 0;
    }
    return { terms, counts };
  }

  #count(first: number, shift: number, max: number): number {
    for (let next = first; ; next++) {
      const id = this.#wordTerms[next] as number;
      if (id === END) return next - first;
      const packed = this.#counts[id] as number;
      if (packed === 0) this.#touched.push(id);
      if (((packed >> shift) & max) < max) this.#counts[id] = packed + (1 << shift);
    }
  }

  #learn(word: string, low: number, high: number): number {
    const first = this.#wordTerms.length;
    for (const term of termsOf(word)) this.#wordTerms.push(this.termIds.get(term) ?? this.#number(term));
    this.#wordTerms.push(END);
    this.#words.add(low, high, first);
    return first;
  }

  #number(term: string): number {
    const id = this.termIds.size;
    this.termIds.set(detach(term), id);
    if (id === this.#counts.length) {
      const grown = new Uint16Array(id * 2);
      grown.set(this.#counts);
      this.#counts = grown;
    }
    return id;
  }
}
