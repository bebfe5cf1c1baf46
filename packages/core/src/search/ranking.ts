import { type SearchResult, type SkillEntry, toInfo } from "../model/skill.ts";
import { bestOf, highest } from "./best.ts";
import { Bm25 } from "./bm25.ts";
import { boostCovered, lowerOffSubject, withoutNoise } from "./long-request.ts";
import { FILLER } from "./stop-words.ts";
import { extensionsIn, termsOf, termsOfWord, wordsOf } from "./terms.ts";
import { type Share, VisibleIndex } from "./visible-index.ts";
import { addPrefixMatches, scoreUnknownAsPrefixes } from "./word-prefixes.ts";

/** A query of up to this many words is treated as keywords: filler words count, and a word may be a prefix. */
const MAX_KEYWORDS = 6;
/** A request counts as long from this many words: a paragraph or more, most of which is not about its subject. */
const LONG_REQUEST = 60;
/** BM25's length normalization, for short and long requests. */
const B = { short: 0.75, long: 0.95 };
/** A request repeats its subject, but also its filler, so repeats count only a little. */
const REPEAT_EXPONENT = 0.25;
/** The boost for a skill named `pdf` when the request mentions `report.pdf`, as a fraction of the best score. */
const EXTENSION_BOOST = 0.6;

/** Ranks one audience's skills against a query. Skills that the audience cannot see do not affect the scores. */
export class Ranking {
  readonly #skills: readonly SkillEntry[];
  readonly #index: VisibleIndex;
  readonly #scorers: { short?: Bm25; long?: Bm25 } = {};

  constructor(skills: readonly SkillEntry[], shares: Share[]) {
    this.#skills = skills;
    this.#index = new VisibleIndex(skills.length, shares);
  }

  search(query: string, limit: number): SearchResult[] {
    const words = wordsOf(query);
    const isKeywords = words.length <= MAX_KEYWORDS;
    const isLong = words.length >= LONG_REQUEST;
    const bm25 = this.#scorer(isLong ? "long" : "short");
    const terms = weighTerms(isLong ? wordsOf(withoutNoise(query)) : words, !isKeywords);
    const scores = bm25.score(terms);
    if (isKeywords) scoreUnknownAsPrefixes(bm25, words, scores);
    const best = highest(scores);
    if (isLong) {
      boostCovered(this.#index, terms.keys(), scores);
      lowerOffSubject(bm25, this.#skills, scores);
    }
    this.#raiseByExtensions(query, best, scores);
    if (isKeywords && bestOf(this.#skills, scores, limit).length < limit)
      addPrefixMatches(bm25, words, scores);
    this.#liftExactName(query.trim().normalize(), scores);
    return bestOf(this.#skills, scores, limit).map(({ skill, score }) => ({ ...toInfo(skill), score }));
  }

  #scorer(kind: keyof typeof B): Bm25 {
    this.#scorers[kind] ??= new Bm25(this.#index, B[kind]);
    return this.#scorers[kind];
  }

  #raiseByExtensions(query: string, best: number, scores: Float64Array): void {
    const terms = new Set(extensionsIn(query).flatMap(termsOf));
    if (terms.size === 0) return;
    const { name } = this.#index.coverage(terms);
    for (let skill = 0; skill < scores.length; skill++)
      scores[skill] = (scores[skill] ?? 0) + EXTENSION_BOOST * best * (name[skill] ?? 0) ** 2;
  }

  /** Ranks the skill whose name equals the query first, then any whose name differs only in letter case. */
  #liftExactName(query: string, scores: Float64Array): void {
    const lower = query.toLowerCase();
    let best: number | undefined;
    this.#skills.forEach(({ name }, skill) => {
      if (name.length !== query.length || name.toLowerCase() !== lower || !this.#index.lengths[skill]) return;
      best ??= highest(scores);
      scores[skill] = best + (name === query ? 2 : 1);
    });
  }
}

/** Returns the terms of a query's words, each weighted by its frequency. */
function weighTerms(words: string[], skipsFiller: boolean): Map<string, number> {
  const times = new Map<string, number>();
  for (const word of words) times.set(word, (times.get(word) ?? 0) + 1);
  const weights = new Map<string, number>();
  for (const [word, count] of times) {
    if (skipsFiller && FILLER.has(word.toLowerCase())) continue;
    for (const term of termsOfWord(word)) weights.set(term, (weights.get(term) ?? 0) + count);
  }
  for (const [term, count] of weights) if (count > 1) weights.set(term, count ** REPEAT_EXPONENT);
  return weights;
}
