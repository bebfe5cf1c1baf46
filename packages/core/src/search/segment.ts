import { Pace } from "../model/pace.ts";
import { FIELDS } from "./fields.ts";

/** An immutable inverted index of some skills. */
export interface Segment<Key> {
  /** The indexed skills. `lengths` has the number of terms in each field. */
  skills: { key: Key; lengths: number[] }[];
  termIds: Map<string, number>;
  /** Posting list `l` occupies the slots from `starts[l]` up to `starts[l + 1]`. */
  starts: Uint32Array;
  /** For each slot, a position in `skills`. */
  postings: Uint32Array;
  /** For each slot, how often that skill has the term in each field. */
  counts: Uint8ClampedArray;
}

/**
 * A term has two posting lists: the skills that have it anywhere, and those that have it in their name or description.
 */
export const ANYWHERE = 0;
export const IN_HEAD = 1;
export type Where = typeof ANYWHERE | typeof IN_HEAD;

const WIDTH = FIELDS.length;

export function listOf(termId: number, where: Where): number {
  return termId * 2 + where;
}

export function slotsOf(
  { termIds, starts }: Segment<unknown>,
  term: string,
  where: Where,
): [start: number, end: number] {
  const id = termIds.get(term);
  return id === undefined ? [0, 0] : [starts[listOf(id, where)] ?? 0, starts[listOf(id, where) + 1] ?? 0];
}

/** Returns the terms that occur in some name or description. */
export function headTermsOf({ termIds, starts }: Segment<unknown>): string[] {
  return [...termIds.keys()].filter(
    (_, id) => starts[listOf(id, IN_HEAD)] !== starts[listOf(id, IN_HEAD) + 1],
  );
}

/** Merges segments into one, dropping the skills that fail `shouldKeep` and the terms that no remaining skill has. */
export async function mergeSegments<Key>(
  segments: Segment<Key>[],
  shouldKeep: (key: Key) => boolean,
): Promise<Segment<Key>> {
  const skills: Segment<Key>["skills"] = [];
  const parts = segments.map((segment) => ({
    segment,
    renumbered: segment.skills.map((skill) => {
      if (!shouldKeep(skill.key)) return -1;
      skills.push(skill);
      return skills.length - 1;
    }),
  }));
  const postings = new Uint32Array(segments.reduce((sum, each) => sum + each.postings.length, 0));
  const counts = new Uint8ClampedArray(postings.length * WIDTH);
  const termIds = new Map<string, number>();
  const starts = [0];
  let filled = 0;
  const copyList = (term: string, where: Where): void => {
    for (const { segment, renumbered } of parts) {
      const [start, end] = slotsOf(segment, term, where);
      for (let slot = start; slot < end; slot++) {
        const skill = renumbered[segment.postings[slot] ?? 0] ?? -1;
        if (skill === -1) continue;
        for (let field = 0; field < WIDTH; field++)
          counts[filled * WIDTH + field] = segment.counts[slot * WIDTH + field] ?? 0;
        postings[filled++] = skill;
      }
    }
  };
  const copyTerm = (term: string): void => {
    if (termIds.has(term)) return;
    copyList(term, ANYWHERE);
    const isUnused = filled === starts.at(-1);
    if (isUnused) return;
    termIds.set(term, termIds.size);
    starts.push(filled);
    copyList(term, IN_HEAD);
    starts.push(filled);
  };
  const pace = new Pace();
  for (const segment of segments) await pace.each([...segment.termIds.keys()], copyTerm);
  return {
    skills,
    termIds,
    starts: Uint32Array.from(starts),
    postings: postings.slice(0, filled),
    counts: counts.slice(0, filled * WIDTH),
  };
}
