import { BODY, DESCRIPTION, FIELDS, NAME } from "./fields.ts";
import { ANYWHERE, headTermsOf, IN_HEAD, type Segment, slotsOf, type Where } from "./segment.ts";

/** A segment as one audience sees it. */
export interface Share {
  segment: Segment<unknown>;
  /** For each of its skills, the position among the audience's skills, or -1 for one that does not count. */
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
  readonly #indexed: number;
  /** The summed rarity of all the terms in each name and description. */
  #whole: PerHead | undefined;

  constructor(size: number, shares: Share[]) {
    this.shares = shares.map((share) => ({ ...share, seesAll: !share.positions.includes(-1) }));
    this.lengths = new Array(size).fill(undefined);
    for (const { segment, positions } of shares) {
      positions.forEach((position, index) => {
        if (position !== -1) this.lengths[position] = segment.skills[index]?.lengths;
      });
    }
    this.#indexed = this.lengths.filter(Boolean).length;
  }

  /** A zero for each skill. */
  zeros(): Float64Array {
    return new Float64Array(this.lengths.length);
  }

  /** Calls `visit` for each skill that has a term, with how often it has it in each field. */
  eachHolder(
    term: string,
    where: Where,
    visit: (skill: number, name: number, description: number, body: number) => void,
  ): void {
    for (const { segment, positions } of this.shares) {
      const { holders, counts } = segment;
      const [start, end] = slotsOf(segment, term, where);
      for (let slot = start, at = start * FIELDS.length; slot < end; slot++, at += FIELDS.length) {
        const skill = positions[holders[slot] ?? 0] ?? -1;
        if (skill !== -1)
          visit(skill, counts[at + NAME] ?? 0, counts[at + DESCRIPTION] ?? 0, counts[at + BODY] ?? 0);
      }
    }
  }

  /** BM25's inverse document frequency, or 0 for a term that no skill has. */
  rarity(term: string): number {
    let count = 0;
    for (const { segment, positions, seesAll } of this.shares) {
      const [start, end] = slotsOf(segment, term, ANYWHERE);
      if (seesAll) count += end - start;
      else
        for (let slot = start; slot < end; slot++) if (positions[segment.holders[slot] ?? 0] !== -1) count++;
    }
    return this.rarityAmong(count);
  }

  rarityAmong(holders: number): number {
    return holders === 0 ? 0 : Math.log(1 + (this.#indexed - holders + 0.5) / (holders + 0.5));
  }

  /** The share of each name and description that some distinct terms make up, with each term weighed by its rarity. */
  coverage(terms: Iterable<string>): PerHead {
    // In one order, so that the sums do not depend on how the index is split.
    this.#whole ??= this.#sumRarity(
      [...new Set(this.shares.flatMap(({ segment }) => headTermsOf(segment)))].sort(),
    );
    const { name, description } = this.#sumRarity(terms);
    for (let skill = 0; skill < name.length; skill++) {
      name[skill] = (name[skill] ?? 0) / (this.#whole.name[skill] || 1);
      description[skill] = (description[skill] ?? 0) / (this.#whole.description[skill] || 1);
    }
    return { name, description };
  }

  #sumRarity(terms: Iterable<string>): PerHead {
    const name = this.zeros();
    const description = this.zeros();
    for (const term of terms) {
      const rarity = this.rarity(term);
      this.eachHolder(term, IN_HEAD, (skill, inName, inDescription) => {
        if (inName > 0) name[skill] = (name[skill] ?? 0) + rarity;
        if (inDescription > 0) description[skill] = (description[skill] ?? 0) + rarity;
      });
    }
    return { name, description };
  }
}
