import { BODY, DESCRIPTION, NAME } from "./fields.ts";
import { ANYWHERE } from "./segment.ts";
import type { VisibleIndex } from "./visible-index.ts";

// BM25F. A term in the name weighs thirty times as much as one in the body, so K1, which sets how soon a term's
// frequency saturates, is higher than usual.
const WEIGHTS = { name: 30, description: 8, body: 1 };
const K1 = 5;

/** Scores one audience's skills by BM25F. */
export class Bm25 {
  readonly index: VisibleIndex;
  /** The length-normalized weight of one occurrence in each field, indexed by skill. */
  readonly #name: Float32Array;
  readonly #description: Float32Array;
  readonly #body: Float32Array;

  /** @param b - BM25's length normalization, from 0 to 1. */
  constructor(index: VisibleIndex, b: number) {
    const indexed = index.lengths.filter((each) => each !== undefined);
    const weightsIn = (field: number, weight: number): Float32Array => {
      const average = indexed.reduce((sum, lengths) => sum + (lengths[field] ?? 0), 0) / indexed.length || 1;
      return Float32Array.from(
        index.lengths,
        (lengths) => weight / (1 - b + (b * (lengths?.[field] ?? 0)) / average),
      );
    };
    this.index = index;
    this.#name = weightsIn(NAME, WEIGHTS.name);
    this.#description = weightsIn(DESCRIPTION, WEIGHTS.description);
    this.#body = weightsIn(BODY, WEIGHTS.body);
  }

  /** Returns each skill's score for a weighted query. */
  score(terms: Iterable<[term: string, weight: number]>): Float64Array {
    const scores = this.index.zeros();
    for (const [term, weight] of terms) {
      const termWeight = weight * this.index.idf(term);
      this.index.eachPosting(term, ANYWHERE, (skill, name, description, body) => {
        scores[skill] =
          (scores[skill] ?? 0) + termWeight * saturated(this.#frequency(skill, name, description, body));
      });
    }
    return scores;
  }

  /** Adds to `scores` as if the terms were one term, with one IDF, so that a rare one among them does not dominate. */
  addSynonyms(terms: Iterable<string>, weight: number, scores: Float64Array): void {
    const frequencies = new Map<number, number>();
    for (const term of terms) {
      this.index.eachPosting(term, ANYWHERE, (skill, name, description, body) => {
        frequencies.set(
          skill,
          (frequencies.get(skill) ?? 0) + this.#frequency(skill, name, description, body),
        );
      });
    }
    const termWeight = weight * this.index.idfForCount(frequencies.size);
    for (const [skill, frequency] of frequencies)
      scores[skill] = (scores[skill] ?? 0) + termWeight * saturated(frequency);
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
