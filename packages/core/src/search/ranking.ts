import { type SearchResult, type SkillInfo, toInfo } from "../model/skill.ts";
import { compareText } from "../model/text.ts";
import { FIELDS, type FieldName, type Lengths } from "./fields.ts";
import { type Segment, slotsOf } from "./segment.ts";
import { termsOf } from "./terms.ts";

// BM25F. A term in the name counts thirty times one in the body, so K1, which sets how soon more of the same term
// stops helping, is higher than usual. B sets how much a long field is discounted.
const WEIGHTS: Lengths = { name: 30, description: 8, body: 1 };
const K1 = 5;
const B = 0.75;
/** A long request repeats its subject, but also its filler, so repeats count only a little. */
const REPEAT_EXPONENT = 0.25;

/** A segment as one audience sees it. */
export interface Share {
  segment: Segment<unknown>;
  /** For each of its skills, the position among the audience's skills, or -1 for one that does not count. */
  positions: Int32Array;
}

/** Ranks one audience's skills against a query. The scores are those of an index that held no other skills. */
export class Ranking {
  readonly #skills: readonly SkillInfo[];
  readonly #shares: Share[];
  /** How many of the skills could be indexed. */
  readonly #size: number;
  /** What one occurrence is worth in each field of each skill. It is 0 for a skill that is not indexed. */
  readonly #worth: Record<FieldName, Float32Array>;

  constructor(skills: readonly SkillInfo[], shares: Share[]) {
    const indexed: { position: number; lengths: Lengths }[] = [];
    for (const { segment, positions } of shares) {
      segment.skills.forEach(({ lengths }, index) => {
        const position = positions[index] as number;
        if (position !== -1) indexed.push({ position, lengths });
      });
    }
    const worthIn = (field: FieldName): Float32Array => {
      const average = indexed.reduce((sum, { lengths }) => sum + lengths[field], 0) / indexed.length || 1;
      const worth = new Float32Array(skills.length);
      for (const { position, lengths } of indexed) {
        worth[position] = WEIGHTS[field] / (1 - B + (B * lengths[field]) / average);
      }
      return worth;
    };
    this.#skills = skills;
    this.#shares = shares;
    this.#size = indexed.length;
    this.#worth = { name: worthIn("name"), description: worthIn("description"), body: worthIn("body") };
  }

  search(query: string, limit: number): SearchResult[] {
    const repeats = new Map<string, number>();
    for (const term of termsOf(query)) repeats.set(term, (repeats.get(term) ?? 0) + 1);
    const scores = new Float64Array(this.#skills.length);
    for (const [term, count] of repeats) this.#score(term, count ** REPEAT_EXPONENT, scores);
    this.#liftExactName(query.trim().normalize(), scores);

    const cutoff = lowestOfBest(scores, limit);
    const results: SearchResult[] = [];
    scores.forEach((score, skill) => {
      if (score >= cutoff) results.push({ ...toInfo(this.#skills[skill] as SkillInfo), score });
    });
    return results.sort((a, b) => b.score - a.score || compareText(a.name, b.name)).slice(0, limit);
  }

  #score(term: string, weight: number, scores: Float64Array): void {
    const holders = this.#countHolders(term);
    const rarity = Math.log(1 + (this.#size - holders + 0.5) / (holders + 0.5));
    const { name, description, body } = this.#worth;
    for (const { segment, positions } of this.#shares) {
      const [start, end] = slotsOf(segment, term);
      for (let slot = start; slot < end; slot++) {
        const skill = positions[segment.holders[slot] as number] as number;
        if (skill === -1) continue;
        const packed = segment.counts[slot] as number;
        const frequency =
          (packed >> FIELDS.name.shift) * (name[skill] as number) +
          ((packed >> FIELDS.description.shift) & FIELDS.description.max) * (description[skill] as number) +
          (packed & FIELDS.body.max) * (body[skill] as number);
        (scores[skill] as number) += (weight * rarity * frequency * (K1 + 1)) / (frequency + K1);
      }
    }
  }

  #countHolders(term: string): number {
    let count = 0;
    for (const { segment, positions } of this.#shares) {
      const [start, end] = slotsOf(segment, term);
      for (let slot = start; slot < end; slot++)
        if (positions[segment.holders[slot] as number] !== -1) count++;
    }
    return count;
  }

  /** The skill of that very name comes first, then any that differ only in letter case. */
  #liftExactName(query: string, scores: Float64Array): void {
    const lower = query.toLowerCase();
    let best: number | undefined;
    this.#skills.forEach(({ name }, skill) => {
      if (name.length !== query.length || name.toLowerCase() !== lower || this.#worth.name[skill] === 0)
        return;
      best ??= scores.reduce((a, b) => Math.max(a, b));
      scores[skill] = best + (name === query ? 2 : 1);
    });
  }
}

/** The least score among the best `limit`, found without sorting them all. It is always above zero. */
function lowestOfBest(scores: Float64Array, limit: number): number {
  let cutoff = Number.MIN_VALUE;
  let best: number[] = [];
  const trim = (): void => {
    best = best.sort((a, b) => b - a).slice(0, limit);
    cutoff = best[limit - 1] ?? cutoff;
  };
  for (let skill = 0; skill < scores.length; skill++) {
    const score = scores[skill] as number;
    if (score > cutoff && best.push(score) >= 2 * limit) trim();
  }
  trim();
  return cutoff;
}
