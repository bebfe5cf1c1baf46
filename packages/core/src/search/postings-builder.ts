import { BODY, FIELDS } from "./fields.ts";
import { ANYWHERE, IN_HEAD, listOf } from "./segment.ts";
import type { Vocabulary } from "./vocabulary.ts";
import type { WordCounts } from "./word-counter.ts";

/** The words of one field of one skill, or of a part of a long one. */
export interface Passage extends WordCounts {
  skill: number;
  field: number;
}

const WIDTH = FIELDS.length;

/** Builds a segment's posting lists in two passes over the passages: `measure` sizes each list, and `fill` fills it. */
export class PostingsBuilder {
  readonly starts: Uint32Array;
  postings: Uint32Array = new Uint32Array();
  counts: Uint8ClampedArray = new Uint8ClampedArray();
  readonly #vocabulary: Vocabulary;
  /** For each list, the last skill that joined it in this pass, and where its slots end so far. */
  readonly #lastSkill: Int32Array;
  readonly #ends: Uint32Array;

  constructor(vocabulary: Vocabulary) {
    const lists = listOf(vocabulary.termIds.size, ANYWHERE);
    this.#vocabulary = vocabulary;
    this.#lastSkill = new Int32Array(lists).fill(-1);
    this.#ends = new Uint32Array(lists);
    this.starts = new Uint32Array(lists + 1);
  }

  measure({ skill, field, words }: Passage): void {
    const { firstTerm, terms } = this.#vocabulary;
    for (let index = 0; index < words.length; index++) {
      const word = words[index] ?? 0;
      for (let next = firstTerm[word] ?? 0, end = firstTerm[word + 1] ?? 0; next < end; next++) {
        const term = terms[next] ?? 0;
        this.#slotIn(listOf(term, ANYWHERE), skill);
        if (field !== BODY) this.#slotIn(listOf(term, IN_HEAD), skill);
      }
    }
  }

  allocate(): void {
    let total = 0;
    for (let list = 0; list < this.#ends.length; list++) {
      total += this.#ends[list] ?? 0;
      this.starts[list + 1] = total;
    }
    this.#ends.set(this.starts.subarray(0, -1));
    this.#lastSkill.fill(-1);
    this.postings = new Uint32Array(total);
    this.counts = new Uint8ClampedArray(total * WIDTH);
  }

  /** Adds a passage to the posting lists, and returns how many terms it has. */
  fill({ skill, field, words, times }: Passage): number {
    const { firstTerm, terms } = this.#vocabulary;
    let length = 0;
    for (let index = 0; index < words.length; index++) {
      const word = words[index] ?? 0;
      const count = times[index] ?? 0;
      for (let next = firstTerm[word] ?? 0, end = firstTerm[word + 1] ?? 0; next < end; next++) {
        const term = terms[next] ?? 0;
        this.#add(listOf(term, ANYWHERE), skill, field, count);
        if (field !== BODY) this.#add(listOf(term, IN_HEAD), skill, field, count);
        length += count;
      }
    }
    return length;
  }

  /** Counts are clamped to 255. A higher one would hardly change a score. */
  #add(list: number, skill: number, field: number, count: number): void {
    const slot = this.#slotIn(list, skill);
    this.postings[slot] = skill;
    this.counts[slot * WIDTH + field] = (this.counts[slot * WIDTH + field] ?? 0) + count;
  }

  /**
   * Returns a skill's slot in a list, appending one if needed. Passages are ordered by skill, so only the last can
   * match.
   */
  #slotIn(list: number, skill: number): number {
    const end = (this.#ends[list] ?? 0) + (this.#lastSkill[list] === skill ? 0 : 1);
    this.#lastSkill[list] = skill;
    this.#ends[list] = end;
    return end - 1;
  }
}
