import { detach } from "../text.ts";
import { FIELDS, type FieldName } from "./postings.ts";
import { isShort, termsOf, wordsOf } from "./terms.ts";

/** The distinct terms of one skill, with their packed counts. */
export interface Counted {
  terms: Uint32Array;
  counts: Uint16Array;
}

/** Counts the terms of one skill after another, and numbers the terms as it meets them. */
export class TermCounter {
  readonly termIds: Map<string, number>;
  /** Stemming is the slow step, so each spelling goes through it once. */
  readonly #idsByWord = new Map<string, number[]>();
  #counts: Uint16Array;
  #touched: number[] = [];

  constructor(termIds: Map<string, number>) {
    this.termIds = termIds;
    this.#counts = new Uint16Array(termIds.size + 1024);
  }

  /** Adds text to a field of the current skill, and returns how many terms it held. */
  add(text: string, field: FieldName): number {
    const { shift, max } = FIELDS[field];
    let length = 0;
    for (const word of wordsOf(text)) {
      const ids = this.#idsByWord.get(word) ?? this.#learn(word);
      const counts = this.#counts;
      length += ids.length;
      for (const id of ids) {
        const packed = counts[id] as number;
        if (packed === 0) this.#touched.push(id);
        if (((packed >> shift) & max) < max) counts[id] = packed + (1 << shift);
      }
    }
    return length;
  }

  /** Ends the current skill. */
  finish(): Counted {
    const terms = new Uint32Array(this.#touched);
    const counts = new Uint16Array(terms.length);
    for (let index = 0; index < terms.length; index++) {
      const id = terms[index] as number;
      counts[index] = this.#counts[id] as number;
      this.#counts[id] = 0;
    }
    this.#touched = [];
    return { terms, counts };
  }

  #learn(word: string): number[] {
    const ids = termsOf(word).map((term) => this.termIds.get(term) ?? this.#number(term));
    if (isShort(word)) this.#idsByWord.set(detach(word), ids);
    return ids;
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
