// Reranking for long requests. A page of text shares words with every long skill, so BM25 alone favours long skills.
import type { SkillEntry } from "../model/skill.ts";
import { compareText } from "../model/text.ts";
import { bestOf, highest } from "./best.ts";
import type { Bm25 } from "./bm25.ts";
import { headOf } from "./fields.ts";
import { termsOf } from "./terms.ts";
import type { VisibleIndex } from "./visible-index.ts";

/** The boost for a skill when the request covers all of its name, or all of its description. */
const COVERAGE_BOOST = { name: 0.3, description: 0.5 };
/**
 * A request's subject is the top `terms` terms of its top `leaders` skills. A skill with none of those terms loses
 * `share` of its score.
 */
const SUBJECT = { terms: 15, leaders: 3, share: 0.43 };
/** The first folders of an absolute path, such as `/home/ann/` in `/home/ann/invoices/may.pdf`. They are noise. */
const TOP_FOLDERS = /(?<![\w:/.~])\/(?:[\w.-]{1,64}\/){1,2}(?=[\w*.-]*[\w*])/g;
const LONGEST_DESCRIPTION = 1024;
/** A step's number, or a small count. A longer number may name a standard. */
const SMALL_NUMBER = /(?<![a-z\d])\d{1,2}(?![a-z\d])/gi;

/** Removes the parts of a request that match skills only by chance. */
export function withoutNoise(request: string): string {
  return request.replace(TOP_FOLDERS, " ").replace(SMALL_NUMBER, " ");
}

/** Raises each score by how much of the skill's name and description the request has. */
export function boostCovered(index: VisibleIndex, terms: Iterable<string>, scores: Float64Array): void {
  const { name, description } = index.coverage(terms);
  for (let skill = 0; skill < scores.length; skill++) {
    const gain =
      COVERAGE_BOOST.name * (name[skill] ?? 0) ** 2 + COVERAGE_BOOST.description * (description[skill] ?? 0);
    scores[skill] = (scores[skill] ?? 0) * (1 + gain);
  }
}

/**
 * Pseudo-relevance feedback: lowers the skills that are unlike the top results. A request describes a problem in the
 * user's words, and the top results' names and descriptions restate it in the library's words.
 */
export function lowerOffSubject(bm25: Bm25, skills: readonly SkillEntry[], scores: Float64Array): void {
  const idf = (term: string): number => bm25.index.idf(term);
  const weights = new Map<string, number>();
  for (const { skill, score } of bestOf(skills, scores, SUBJECT.leaders)) {
    const { name, description } = headOf(skill);
    // A mount's prefix or a plugin's name says nothing of the subject.
    const bareName = name.slice(name.lastIndexOf(":") + 1);
    const terms = [...new Set(termsOf(`${bareName} ${description.slice(0, LONGEST_DESCRIPTION)}`))];
    const norm = Math.sqrt(terms.reduce((sum, term) => sum + idf(term) ** 2, 0)) || 1;
    for (const term of terms) weights.set(term, (weights.get(term) ?? 0) + score ** 2 / norm);
  }
  const subject = [...weights]
    .map(([term, weight]) => ({ term, weight, rank: weight * idf(term) }))
    .sort((a, b) => b.rank - a.rank || compareText(a.term, b.term))
    .slice(0, SUBJECT.terms);

  const similarity = bm25.score(subject.map(({ term, weight }) => [term, weight]));
  const maxSimilarity = highest(similarity) || 1;
  for (let skill = 0; skill < scores.length; skill++)
    scores[skill] =
      (scores[skill] ?? 0) * (1 - SUBJECT.share * (1 - (similarity[skill] ?? 0) / maxSimilarity));
}
