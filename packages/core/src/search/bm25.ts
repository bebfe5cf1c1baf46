import { BODY, DESCRIPTION, NAME } from "./fields.ts";
import { ANYWHERE } from "./segment.ts";
import type { VisibleIndex } from "./visible-index.ts";

// BM25F. A term in the name counts thirty times one in the body, so K1, which sets how soon more of the same term
// stops helping, is higher than usual.
const WEIGHTS = { name: 30, description: 8, body: 1 };
const K1 = 5;

/** Scores one audience's skills by BM25F. */
export class Bm25 {
  readonly index: VisibleIndex;
  /** What one occurrence is worth in each field of each skill. */
  readonly #name: Float32Array;
  readonly #description: Float32Array;
  readonly #body: Float32Array;

  /** @param b - How much a long field is discounted, from 0 to 1. */
  constructor(index: VisibleIndex, b: number) {
    const indexed = index.lengths.filter((each) => each !== undefined);
    const worthIn = (field: number, weight: number): Float32Array => {
      const average = indexed.reduce((sum, lengths) => sum + (lengths[field] ?? 0), 0) / indexed.length || 1;
      return Float32Array.from(
        index.lengths,
        (lengths) => weight / (1 - b + (b * (lengths?.[field] ?? 0)) / average),
      );
    };
    this.index = index;
    this.#name = worthIn(NAME, WEIGHTS.name);
    this.#description = worthIn(DESCRIPTION, WEIGHTS.description);
    this.#body = worthIn(BODY, WEIGHTS.body);
  }

  /** Each skill's score for some terms, which have weights. */
  score(terms: Iterable<[term: string, weight: number]>): Float64Array {
    const scores = this.index.zeros();
    for (const [term, weight] of terms) {
      const worth = weight * this.index.rarity(term);
      this.index.eachHolder(term, ANYWHERE, (skill, name, description, body) => {
        scores[skill] =
          (scores[skill] ?? 0) + worth * saturated(this.#frequency(skill, name, description, body));
      });
    }
    return scores;
  }

  /** Adds the score of some terms that count as one, so that a rare one among them does not win by being rare. */
  addAsOne(terms: Iterable<string>, weight: number, scores: Float64Array): void {
    const frequencies = new Map<number, number>();
    for (const term of terms) {
      this.index.eachHolder(term, ANYWHERE, (skill, name, description, body) => {
        frequencies.set(
          skill,
          (frequencies.get(skill) ?? 0) + this.#frequency(skill, name, description, body),
        );
      });
    }
    const worth = weight * this.index.rarityAmong(frequencies.size);
    for (const [skill, frequency] of frequencies)
      scores[skill] = (scores[skill] ?? 0) + worth * saturated(frequency);
  }

  #frequency(skill: number, name: number, description: number, body: number): number {
    return (
      name * (this.#name[skill] ?? 0) +
      description * (this.#description[skill] ?? 0) +
      body * (this.#body[skill] ?? 0)
    );
  }
}

function saturated(frequency: number): number {
  return (frequency * (K1 + 1)) / (frequency + K1);
}
