import type { SkillFile } from "../discovery/skill-file.ts";
import { toInfo } from "../skill.ts";
import type { SearchResult } from "../skills/actions.ts";
import { compareText } from "../text.ts";
import { FIELDS, type FieldName, type Lengths, type Postings } from "./postings.ts";
import { termsOf } from "./terms.ts";

// BM25F. A term in the name counts thirty times one in the body, so K1, which sets how soon more of the same term
// stops helping, is higher than usual. B sets how much a long field is discounted.
const WEIGHTS: Lengths = { name: 30, description: 8, body: 1 };
const K1 = 5;
const B = 0.75;
/** A long request repeats its subject, but also its filler, so repeats count only a little. */
const REPEAT_EXPONENT = 0.25;

export interface IndexedSkill {
  file: SkillFile;
  lengths: Lengths;
}

/** Ranks skills against a query. */
export class SearchIndex {
  readonly skills: IndexedSkill[];
  readonly postings: Postings;
  /** What one occurrence is worth in each field of each skill. */
  readonly #worth: Record<FieldName, Float32Array>;

  constructor(skills: IndexedSkill[], postings: Postings) {
    this.skills = skills;
    this.postings = postings;
    this.#worth = {
      name: worth(skills, "name"),
      description: worth(skills, "description"),
      body: worth(skills, "body"),
    };
  }

  search(query: string, limit: number): SearchResult[] {
    const repeats = new Map<string, number>();
    for (const term of termsOf(query)) repeats.set(term, (repeats.get(term) ?? 0) + 1);
    const scores = new Float64Array(this.skills.length);
    for (const [term, count] of repeats) this.#score(term, count ** REPEAT_EXPONENT, scores);
    this.#liftExactName(query.trim().normalize(), scores);

    const cutoff = lowestOfBest(scores, limit);
    const results: SearchResult[] = [];
    scores.forEach((score, skill) => {
      if (score >= cutoff)
        results.push({ ...toInfo((this.skills[skill] as IndexedSkill).file.entry), score });
    });
    return results.sort((a, b) => b.score - a.score || compareText(a.name, b.name)).slice(0, limit);
  }

  #score(term: string, weight: number, scores: Float64Array): void {
    const { termIds, starts, skills, counts } = this.postings;
    const id = termIds.get(term) ?? starts.length;
    const start = starts[id] ?? 0;
    const end = starts[id + 1] ?? start;
    const holders = end - start;
    const rarity = Math.log(1 + (scores.length - holders + 0.5) / (holders + 0.5));
    const { name, description, body } = this.#worth;

    for (let slot = start; slot < end; slot++) {
      const skill = skills[slot] as number;
      const packed = counts[slot] as number;
      const frequency =
        (packed >> FIELDS.name.shift) * (name[skill] as number) +
        ((packed >> FIELDS.description.shift) & FIELDS.description.max) * (description[skill] as number) +
        (packed & FIELDS.body.max) * (body[skill] as number);
      (scores[skill] as number) += (weight * rarity * frequency * (K1 + 1)) / (frequency + K1);
    }
  }

  /** The skill of that very name comes first, then any that differ only in letter case. */
  #liftExactName(query: string, scores: Float64Array): void {
    const lower = query.toLowerCase();
    let best: number | undefined;
    this.skills.forEach(({ file }, skill) => {
      const { name } = file.entry;
      if (name.length !== query.length || name.toLowerCase() !== lower) return;
      best ??= scores.reduce((a, b) => Math.max(a, b));
      scores[skill] = best + (name === query ? 2 : 1);
    });
  }
}

function worth(skills: IndexedSkill[], field: FieldName): Float32Array {
  const average = skills.reduce((sum, { lengths }) => sum + lengths[field], 0) / skills.length || 1;
  return new Float32Array(
    skills.map(({ lengths }) => WEIGHTS[field] / (1 - B + (B * lengths[field]) / average)),
  );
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
