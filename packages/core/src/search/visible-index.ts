import { BODY, DESCRIPTION, FIELDS, NAME } from "./fields.ts";
import { ANYWHERE, headTermsOf, IN_HEAD, type Segment, slotsOf, type Where } from "./segment.ts";

/** A segment as one audience sees it. */
export interface Share {
  segment: Segment<unknown>;
  /** For each skill of the segment, its position among the audience's skills, or -1 if the audience cannot see it. */
  positions: Int32Array;
}

/** A number for each skill's name, and one for its description. */
export interface PerHead {
  name: Float64Array;
  description: Float64Array;
}

/** The index as if it held only one audience's skills. */
export class VisibleIndex {
  /** For each of the audience's skills, its length in each field. One that could not be indexed has none. */
  readonly lengths: (number[] | undefined)[];
  readonly shares: (Share & { seesAll: boolean })[];
  readonly #indexedCount: number;
  /** Caches the summed IDF of all the terms in each name and description. */
  #totalIdf: PerHead | undefined;

  constructor(size: number, shares: Share[]) {
    this.shares = shares.map((share) => ({ ...share, seesAll: !share.positions.includes(-1) }));
    this.lengths = new Array(size).fill(undefined);
    for (const { segment, positions } of shares) {
      positions.forEach((position, index) => {
        if (position !== -1) this.lengths[position] = segment.skills[index]?.lengths;
      });
    }
    this.#indexedCount = this.lengths.filter(Boolean).length;
  }

  /** Returns a new score array, with a zero for each skill. */
  zeros(): Float64Array {
    return new Float64Array(this.lengths.length);
  }

  /** Calls `visit` for each skill that has a term, with how often it has it in each field. */
  eachPosting(
    term: string,
    where: Where,
    visit: (skill: number, name: number, description: number, body: number) => void,
  ): void {
    for (const { segment, positions } of this.shares) {
      const { postings, counts } = segment;
      const [start, end] = slotsOf(segment, term, where);
      for (let slot = start, at = start * FIELDS.length; slot < end; slot++, at += FIELDS.length) {
        const skill = positions[postings[slot] ?? 0] ?? -1;
        if (skill !== -1)
          visit(skill, counts[at + NAME] ?? 0, counts[at + DESCRIPTION] ?? 0, counts[at + BODY] ?? 0);
      }
    }
  }

  /** BM25's inverse document frequency, or 0 for a term that no skill has. */
  idf(term: string): number {
    let count = 0;
    for (const { segment, positions, seesAll } of this.shares) {
      const [start, end] = slotsOf(segment, term, ANYWHERE);
      if (seesAll) count += end - start;
      else
        for (let slot = start; slot < end; slot++) if (positions[segment.postings[slot] ?? 0] !== -1) count++;
    }
    return this.idfForCount(count);
  }

  idfForCount(skillCount: number): number {
    return skillCount === 0 ? 0 : Math.log(1 + (this.#indexedCount - skillCount + 0.5) / (skillCount + 0.5));
  }

  /**
   * Returns the fraction of each name and description that some distinct terms cover, weighting each term by its IDF.
   */
  coverage(terms: Iterable<string>): PerHead {
    // Sorted, so that floating-point sums do not depend on how the index is split into segments.
    this.#totalIdf ??= this.#sumIdf(
      [...new Set(this.shares.flatMap(({ segment }) => headTermsOf(segment)))].sort(),
    );
    const { name, description } = this.#sumIdf(terms);
    for (let skill = 0; skill < name.length; skill++) {
      name[skill] = (name[skill] ?? 0) / (this.#totalIdf.name[skill] || 1);
      description[skill] = (description[skill] ?? 0) / (this.#totalIdf.description[skill] || 1);
    }
    return { name, description };
  }

  #sumIdf(terms: Iterable<string>): PerHead {
    const name = this.zeros();
    const description = this.zeros();
    for (const term of terms) {
      const idf = this.idf(term);
      this.eachPosting(term, IN_HEAD, (skill, inName, inDescription) => {
        if (inName > 0) name[skill] = (name[skill] ?? 0) + idf;
        if (inDescription > 0) description[skill] = (description[skill] ?? 0) + idf;
      });
    }
    return { name, description };
  }
}
