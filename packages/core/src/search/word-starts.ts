import type { Bm25 } from "./bm25.ts";
import type { Segment } from "./segment.ts";
import { termsOfWord } from "./terms.ts";

/** The start of a word must have this many letters to find it, and then counts this much. */
const SHORTEST = 3;
const WEIGHT = 0.5;

/** The terms of each segment by their first letters. It is made for the first word that needs it. */
const termsByStart = new WeakMap<Segment<unknown>, Map<string, string[]>>();

/** Scores each word that no skill has as the start of longer ones: `terraf` finds `terraform`. */
export function addUnknownAsStarts(bm25: Bm25, words: string[], scores: Float64Array): void {
  const isKnown = (word: string): boolean => termsOfWord(word).some((term) => bm25.index.rarity(term) > 0);
  for (const word of words) if (!isKnown(word)) addStart(bm25, word, scores);
}

/** Puts the skills that have only a longer word, as `spreadsheet` is to `spreads`, below all the others. */
export function fillFromStarts(bm25: Bm25, words: string[], scores: Float64Array): void {
  const lowest = scores.reduce((least, score) => (score > 0 ? Math.min(least, score) : least), 1);
  const byStart = bm25.index.zeros();
  for (const word of words) addStart(bm25, word, byStart);
  byStart.forEach((score, skill) => {
    scores[skill] ||= (lowest * score) / (score + 1);
  });
}

function addStart(bm25: Bm25, word: string, scores: Float64Array): void {
  const letters = word.toLowerCase();
  if (letters.length < SHORTEST || termsOfWord(word).length === 0) return;
  const longer = bm25.index.shares
    .flatMap(({ segment }) => groupsOf(segment).get(letters.slice(0, SHORTEST)) ?? [])
    .filter((term) => term.startsWith(letters));
  // The index has stems, and `configurat` has gone past the end of `configur`.
  const passed = [1, 2, 3].map((cut) => letters.slice(0, -cut)).filter(({ length }) => length >= 6);
  bm25.addAsOne(new Set([...longer, ...passed]), WEIGHT, scores);
}

function groupsOf(segment: Segment<unknown>): Map<string, string[]> {
  const groups = termsByStart.get(segment) ?? new Map<string, string[]>();
  if (groups.size > 0) return groups;
  for (const term of segment.termIds.keys()) {
    const start = term.slice(0, SHORTEST);
    if (!groups.get(start)?.push(term)) groups.set(start, [term]);
  }
  termsByStart.set(segment, groups);
  return groups;
}
