import { Pace } from "../model/pace.ts";
import { FIELDS } from "./fields.ts";

/** An index of some skills that never changes. */
export interface Segment<Key> {
  /** Each with how many terms it has in each field. */
  skills: { key: Key; lengths: number[] }[];
  termIds: Map<string, number>;
  /** List `l` owns the slots from `starts[l]` up to `starts[l + 1]`. */
  starts: Uint32Array;
  /** For each slot, a position in `skills`. */
  holders: Uint32Array;
  /** For each slot, how often that skill has the term in each field. */
  counts: Uint8ClampedArray;
}

/** A term has two lists: the skills that have it anywhere, and the few that have it in their name or description. */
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

/** The terms that are in some name or description. */
export function headTermsOf({ termIds, starts }: Segment<unknown>): string[] {
  return [...termIds.keys()].filter(
    (_, id) => starts[listOf(id, IN_HEAD)] !== starts[listOf(id, IN_HEAD) + 1],
  );
}

/** One segment with those of the others' skills that are to be kept, and only the terms that they have. */
export async function mergeSegments<Key>(
  segments: Segment<Key>[],
  keeps: (key: Key) => boolean,
): Promise<Segment<Key>> {
  const skills: Segment<Key>["skills"] = [];
  const parts = segments.map((segment) => ({
    segment,
    renumbered: segment.skills.map((skill) => (keeps(skill.key) ? skills.push(skill) - 1 : -1)),
  }));
  const holders = new Uint32Array(segments.reduce((sum, each) => sum + each.holders.length, 0));
  const counts = new Uint8ClampedArray(holders.length * WIDTH);
  const termIds = new Map<string, number>();
  const starts = [0];
  let filled = 0;
  const copyList = (term: string, where: Where): number => {
    for (const { segment, renumbered } of parts) {
      const [start, end] = slotsOf(segment, term, where);
      for (let slot = start; slot < end; slot++) {
        const skill = renumbered[segment.holders[slot] ?? 0] ?? -1;
        if (skill === -1) continue;
        for (let field = 0; field < WIDTH; field++)
          counts[filled * WIDTH + field] = segment.counts[slot * WIDTH + field] ?? 0;
        holders[filled++] = skill;
      }
    }
    return filled;
  };
  const copyTerm = (term: string): void => {
    if (termIds.has(term) || copyList(term, ANYWHERE) === starts.at(-1)) return;
    termIds.set(term, termIds.size);
    starts.push(filled, copyList(term, IN_HEAD));
  };
  const pace = new Pace();
  for (const segment of segments) await pace.each([...segment.termIds.keys()], copyTerm);
  return {
    skills,
    termIds,
    starts: Uint32Array.from(starts),
    holders: holders.slice(0, filled),
    counts: counts.slice(0, filled * WIDTH),
  };
}
