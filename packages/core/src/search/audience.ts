import { FIELDS } from "./fields.ts";
import { type Segment, slotsOf } from "./segment.ts";

/** A segment as one audience sees it. */
export interface Share {
  segment: Segment<unknown>;
  /** For each of its skills, the position among the audience's skills, or -1 for one that does not count. */
  positions: Int32Array;
}

/** The start of a word must have this many letters to find it. */
export const SHORTEST_START = 3;

/** The terms of each segment by their first letters. It is made for the first word that needs it. */
const termsByStart = new WeakMap<Segment<unknown>, Map<string, string[]>>();

/** The index as if it held only one audience's skills. */
export class Audience {
  /** For each of the audience's skills, its length in each field. One that could not be indexed has none. */
  readonly lengths: (number[] | undefined)[];
  readonly #shares: Share[];
  readonly #indexed: number;

  constructor(size: number, shares: Share[]) {
    this.#shares = shares;
    this.lengths = new Array(size).fill(undefined);
    for (const { segment, positions } of shares) {
      positions.forEach((position, index) => {
        if (position !== -1) this.lengths[position] = segment.skills[index]?.lengths;
      });
    }
    this.#indexed = this.lengths.filter(Boolean).length;
  }

  /** Calls `visit` for each skill that has a term, with how often it has it in each field. */
  eachHolder(
    term: string,
    visit: (skill: number, name: number, description: number, body: number) => void,
  ): void {
    for (const { segment, positions } of this.#shares) {
      const { holders, counts } = segment;
      const [start, end] = slotsOf(segment, term);
      for (let slot = start, at = start * FIELDS.length; slot < end; slot++, at += FIELDS.length) {
        const skill = positions[holders[slot] ?? 0] ?? -1;
        if (skill !== -1) visit(skill, counts[at] ?? 0, counts[at + 1] ?? 0, counts[at + 2] ?? 0);
      }
    }
  }

  /** BM25's inverse document frequency, or 0 for a term that no skill has. */
  rarity(term: string): number {
    let count = 0;
    for (const { segment, positions } of this.#shares) {
      const [start, end] = slotsOf(segment, term);
      for (let slot = start; slot < end; slot++) if (positions[segment.holders[slot] ?? 0] !== -1) count++;
    }
    return this.rarityAmong(count);
  }

  rarityAmong(holders: number): number {
    return holders === 0 ? 0 : Math.log(1 + (this.#indexed - holders + 0.5) / (holders + 0.5));
  }

  /** For each skill, the summed rarity of the distinct terms in its name, and in its description. */
  rarityOfHeads(): { inName: Float64Array; inDescription: Float64Array } {
    const inName = new Float64Array(this.lengths.length);
    const inDescription = new Float64Array(this.lengths.length);
    // In one order, so that the sums do not depend on how the index is split.
    for (const term of [...new Set(this.#shares.flatMap(({ segment }) => segment.headTerms))].sort()) {
      const rarity = this.rarity(term);
      this.eachHolder(term, (skill, name, description) => {
        if (name > 0) inName[skill] = (inName[skill] ?? 0) + rarity;
        if (description > 0) inDescription[skill] = (inDescription[skill] ?? 0) + rarity;
      });
    }
    return { inName, inDescription };
  }

  /** The terms that start with some letters. Some may be those of skills that the audience cannot see. */
  termsStarting(letters: string): Set<string> {
    const near = this.#shares.flatMap(
      ({ segment }) => groupsOf(segment).get(letters.slice(0, SHORTEST_START)) ?? [],
    );
    return new Set(near.filter((term) => term.startsWith(letters)));
  }
}

function groupsOf(segment: Segment<unknown>): Map<string, string[]> {
  const groups = termsByStart.get(segment) ?? new Map<string, string[]>();
  if (groups.size > 0) return groups;
  for (const term of segment.termIds.keys()) {
    const start = term.slice(0, SHORTEST_START);
    if (!groups.get(start)?.push(term)) groups.set(start, [term]);
  }
  termsByStart.set(segment, groups);
  return groups;
}
