import { BATCH_SIZE, Pace } from "../model/pace.ts";
import { FIELDS, type Texts } from "./fields.ts";
import { type Counted, TermCounter } from "./term-counter.ts";

/** An index of some skills that never changes. Term `t` owns the slots from `starts[t]` up to `starts[t + 1]`. */
export interface Segment<Key> {
  /** Each with how many terms it has in each field. */
  skills: { key: Key; lengths: number[] }[];
  termIds: Map<string, number>;
  /** Those that are in some name or description. */
  headTerms: string[];
  starts: Uint32Array;
  /** For each slot, a position in `skills`. */
  holders: Uint32Array;
  /** For each slot, how often that skill has the term in each field. */
  counts: Uint8Array;
}

/** Gives a skill's texts, or nothing if it cannot be read, which leaves it out. */
export type ReadTexts<Key> = (key: Key) => Promise<Texts | undefined>;

/** Is told of one term of one skill, whose counts start at `counts[at]`. */
type Visit = (term: number, skill: number, counts: Uint8Array, at: number) => void;

const WIDTH = FIELDS.length;
const LONG_TEXT = 16_384;
/** Ends at a blank where there is one, so that no word is cut. */
const TEXT_BETWEEN_PAUSES = new RegExp(String.raw`[\s\S]{1,${LONG_TEXT}}\S{0,64}`, "g");

export async function buildSegment<Key>(keys: readonly Key[], read: ReadTexts<Key>): Promise<Segment<Key>> {
  const pace = new Pace();
  const counter = new TermCounter();
  const skills: Segment<Key>["skills"] = [];
  const counted: Counted[] = [];
  for (let start = 0; start < keys.length; start += BATCH_SIZE) {
    const batch = keys.slice(start, start + BATCH_SIZE).map(async (key) => ({ key, texts: await read(key) }));
    for (const { key, texts } of await Promise.all(batch)) {
      if (!texts) continue;
      const lengths: number[] = [];
      for (const [field, name] of FIELDS.entries()) {
        const text = texts[name];
        let length = 0;
        for (const piece of text.length > LONG_TEXT ? (text.match(TEXT_BETWEEN_PAUSES) ?? []) : [text]) {
          length += counter.add(piece, field);
          if (pace.isDue()) await pace.pause();
        }
        lengths.push(length);
      }
      skills.push({ key, lengths });
      counted.push(counter.finish());
    }
  }
  return invert(skills, counter.termIds, (visit) =>
    pace.each([...counted.entries()], ([skill, { terms, counts }]) => {
      for (let index = 0; index < terms.length; index++)
        visit(terms[index] ?? 0, skill, counts, index * WIDTH);
    }),
  );
}

/** One segment with those of the others' skills that are to be kept, and only the terms that they have. */
export function mergeSegments<Key>(
  segments: Segment<Key>[],
  keeps: (key: Key) => boolean,
): Promise<Segment<Key>> {
  const pace = new Pace();
  const skills: Segment<Key>["skills"] = [];
  const termIds = new Map<string, number>();
  const numberOf = (term: string): number => termIds.get(term) ?? termIds.set(term, termIds.size).size - 1;
  const parts = segments.map((segment) => ({
    segment,
    renumbered: segment.skills.map((skill) => (keeps(skill.key) ? skills.push(skill) - 1 : -1)),
  }));
  return invert(skills, termIds, async (visit) => {
    for (const { segment, renumbered } of parts) {
      await pace.each([...segment.termIds.keys()], (term) => {
        const [start, end] = slotsOf(segment, term);
        let id: number | undefined;
        for (let slot = start; slot < end; slot++) {
          const skill = renumbered[segment.holders[slot] ?? 0] ?? -1;
          if (skill === -1) continue;
          id ??= numberOf(term);
          visit(id, skill, segment.counts, slot * WIDTH);
        }
      });
    }
  });
}

export function slotsOf({ termIds, starts }: Segment<unknown>, term: string): [start: number, end: number] {
  const id = termIds.get(term);
  return id === undefined ? [0, 0] : [starts[id] ?? 0, starts[id + 1] ?? 0];
}

/** Lays out the counts by term: one pass to size each term's slots, and one to fill them. */
async function invert<Key>(
  skills: Segment<Key>["skills"],
  termIds: Map<string, number>,
  eachCount: (visit: Visit) => Promise<void>,
): Promise<Segment<Key>> {
  const sizes = new Array<number>(termIds.size).fill(0);
  await eachCount((term) => {
    sizes[term] = (sizes[term] ?? 0) + 1;
  });
  const starts = new Uint32Array(sizes.length + 1);
  let total = 0;
  sizes.forEach((size, term) => {
    total += size;
    starts[term + 1] = total;
  });

  const next = starts.slice();
  const holders = new Uint32Array(total);
  const counts = new Uint8Array(total * WIDTH);
  const inHead = new Uint8Array(sizes.length);
  await eachCount((term, skill, from, at) => {
    if (from[at] || from[at + 1]) inHead[term] = 1;
    const slot = next[term] ?? 0;
    next[term] = slot + 1;
    holders[slot] = skill;
    for (let field = 0; field < WIDTH; field++) counts[slot * WIDTH + field] = from[at + field] ?? 0;
  });
  return {
    skills,
    termIds,
    headTerms: [...termIds.keys()].filter((_, id) => inHead[id]),
    starts,
    holders,
    counts,
  };
}
