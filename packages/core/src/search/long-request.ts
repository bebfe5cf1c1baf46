// A page of text shares words with every long skill, so BM25 alone favours those. These signals find its subject.
import type { SkillEntry } from "../model/skill.ts";
import { compareText } from "../model/text.ts";
import { bestOf, highest } from "./best.ts";
import type { Bm25 } from "./bm25.ts";
import { headOf } from "./fields.ts";
import { termsOf } from "./terms.ts";
import type { VisibleIndex } from "./visible-index.ts";

/** The most that a skill gains when the request has all of its name, or all of its description. */
const COVERED = { name: 0.3, description: 0.5 };
/** The subject is this many terms of this many leading skills. A skill with none of them loses this share of its score. */
const SUBJECT = { terms: 15, leaders: 3, share: 0.43 };
/** `/home/ann/` of `/home/ann/invoices/may.pdf` says where the work is, and not what it is. */
const TOP_FOLDERS = /(?<![\w:/.~])\/(?:[\w.-]{1,64}\/){1,2}(?=[\w*.-]*[\w*])/g;
const LONGEST_DESCRIPTION = 1024;
/** A step's number, or a small count. A longer number may name a standard. */
const SMALL_NUMBER = /(?<![a-z\d])\d{1,2}(?![a-z\d])/gi;

/** A request without the parts that match skills only by chance. */
export function withoutNoise(request: string): string {
  return request.replace(TOP_FOLDERS, " ").replace(SMALL_NUMBER, " ");
}

/** Raises each score by how much of the skill's name and description the request has. */
export function raiseCovered(index: VisibleIndex, terms: Iterable<string>, scores: Float64Array): void {
  const { name, description } = index.coverage(terms);
  for (let skill = 0; skill < scores.length; skill++) {
    const gain = COVERED.name * (name[skill] ?? 0) ** 2 + COVERED.description * (description[skill] ?? 0);
    scores[skill] = (scores[skill] ?? 0) * (1 + gain);
  }
}

/**
 * Lowers the skills that are unlike the leading ones. A request tells of a problem in its writer's words, and the
 * leaders' names and descriptions give it in the library's.
 */
export function lowerOffSubject(bm25: Bm25, skills: readonly SkillEntry[], scores: Float64Array): void {
  const rarity = (term: string): number => bm25.index.rarity(term);
  const weights = new Map<string, number>();
  for (const { skill, score } of bestOf(skills, scores, SUBJECT.leaders)) {
    const { name, description } = headOf(skill);
    // A mount's prefix or a plugin's name says nothing of the subject.
    const bareName = name.slice(name.lastIndexOf(":") + 1);
    const terms = [...new Set(termsOf(`${bareName} ${description.slice(0, LONGEST_DESCRIPTION)}`))];
    const size = Math.sqrt(terms.reduce((sum, term) => sum + rarity(term) ** 2, 0)) || 1;
    for (const term of terms) weights.set(term, (weights.get(term) ?? 0) + score ** 2 / size);
  }
  const subject = [...weights]
    .map(([term, weight]) => ({ term, weight, rank: weight * rarity(term) }))
    .sort((a, b) => b.rank - a.rank || compareText(a.term, b.term))
    .slice(0, SUBJECT.terms);

  const likeness = bm25.score(subject.map(({ term, weight }) => [term, weight]));
  const most = highest(likeness) || 1;
  for (let skill = 0; skill < scores.length; skill++)
    scores[skill] = (scores[skill] ?? 0) * (1 - SUBJECT.share * (1 - (likeness[skill] ?? 0) / most));
}
