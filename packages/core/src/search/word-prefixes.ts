import type { Bm25 } from "./bm25.ts";
import type { Segment } from "./segment.ts";
import { termsOfWord } from "./terms.ts";

const MIN_PREFIX_LENGTH = 3;
const PREFIX_WEIGHT = 0.5;

/** Caches each segment's terms, grouped by their first letters. An entry is built on first use. */
const prefixCache = new WeakMap<Segment<unknown>, Map<string, string[]>>();

/** Scores each word that no skill has as a prefix: `terraf` finds `terraform`. */
export function scoreUnknownAsPrefixes(bm25: Bm25, words: string[], scores: Float64Array): void {
  const isKnown = (word: string): boolean => termsOfWord(word).some((term) => bm25.index.idf(term) > 0);
  for (const word of words) if (!isKnown(word)) scorePrefix(bm25, word, scores);
}

/** Adds the skills that match only by prefix (`spreads` for `spreadsheet`), ranked below all other matches. */
export function addPrefixMatches(bm25: Bm25, words: string[], scores: Float64Array): void {
  const lowest = scores.reduce((least, score) => (score > 0 ? Math.min(least, score) : least), 1);
  const prefixScores = bm25.index.zeros();
  for (const word of words) scorePrefix(bm25, word, prefixScores);
  prefixScores.forEach((score, skill) => {
    scores[skill] ||= (lowest * score) / (score + 1);
  });
}

function scorePrefix(bm25: Bm25, word: string, scores: Float64Array): void {
  const letters = word.toLowerCase();
  if (letters.length < MIN_PREFIX_LENGTH || termsOfWord(word).length === 0) return;
  const longer = bm25.index.shares
    .flatMap(({ segment }) => termsByPrefix(segment).get(letters.slice(0, MIN_PREFIX_LENGTH)) ?? [])
    .filter((term) => term.startsWith(letters));
  // The index has stems, so a prefix can be longer than its term: `configurat` must find `configur`.
  const shorterStems = [1, 2, 3].map((cut) => letters.slice(0, -cut)).filter(({ length }) => length >= 6);
  bm25.addSynonyms(new Set([...longer, ...shorterStems]), PREFIX_WEIGHT, scores);
}

function termsByPrefix(segment: Segment<unknown>): Map<string, string[]> {
  const cached = prefixCache.get(segment);
  if (cached) return cached;
  const groups = new Map<string, string[]>();
  for (const term of segment.termIds.keys()) {
    const prefix = term.slice(0, MIN_PREFIX_LENGTH);
    const group = groups.get(prefix);
    if (group) group.push(term);
    else groups.set(prefix, [term]);
  }
  prefixCache.set(segment, groups);
  return groups;
}
