import { BATCH_SIZE, Pace } from "../model/pace.ts";
import type { FieldName, Lengths } from "./fields.ts";
import { type Counted, TermCounter } from "./term-counter.ts";

/** An index of some skills that never changes. Term `t` owns the slots from `starts[t]` up to `starts[t + 1]`. */
export interface Segment<Key> {
  skills: { key: Key; lengths: Lengths }[];
  termIds: Map<string, number>;
  starts: Uint32Array;
  /** For each slot, a position in `skills`. */
  holders: Uint32Array;
  /** For each slot, how often that skill has the term, packed by field. */
  counts: Uint16Array;
}

/** Gives a skill's texts, or nothing if it cannot be read, which leaves it out. */
export type ReadTexts<Key> = (key: Key) => Promise<Record<FieldName, string> | undefined>;

type Visit = (term: number, skill: number, count: number) => void;

/** Ends at a blank where there is one, so that no word is cut. */
const TEXT_BETWEEN_PAUSES = /[\s\S]{1,16384}\S{0,64}/g;

export async function buildSegment<Key>(keys: readonly Key[], read: ReadTexts<Key>): Promise<Segment<Key>> {
  const pace = new Pace();
  const counter = new TermCounter();
  const skills: Segment<Key>["skills"] = [];
  const counted: Counted[] = [];
  for (let start = 0; start < keys.length; start += BATCH_SIZE) {
    const batch = keys.slice(start, start + BATCH_SIZE);
    for (const { key, texts } of await Promise.all(
      batch.map(async (key) => ({ key, texts: await read(key) })),
    )) {
      if (!texts) continue;
      const { name, description, body } = texts;
      const lengths = {
        name: counter.add(name, "name"),
        description: counter.add(description, "description"),
        body: 0,
      };
      for (const text of body.length > 16384 ? (body.match(TEXT_BETWEEN_PAUSES) ?? []) : [body]) {
        lengths.body += counter.add(text, "body");
        if (pace.isDue()) await pace.pause();
      }
      skills.push({ key, lengths });
      counted.push(counter.finish());
    }
  }
  return invert(skills, counter.termIds, (visit) => {
    let skill = 0;
    return pace.each(counted, ({ terms, counts }) => {
      for (let index = 0; index < terms.length; index++)
        visit(terms[index] as number, skill, counts[index] as number);
      skill++;
    });
  });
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
          const skill = renumbered[segment.holders[slot] as number] as number;
          if (skill === -1) continue;
          id ??= numberOf(term);
          visit(id, skill, segment.counts[slot] as number);
        }
      });
    }
  });
}

export function slotsOf({ termIds, starts }: Segment<unknown>, term: string): [start: number, end: number] {
  const id = termIds.get(term);
  return id === undefined ? [0, 0] : [starts[id] as number, starts[id + 1] as number];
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
  for (const [term, size] of sizes.entries()) starts[term + 1] = (starts[term] as number) + size;

  const next = starts.slice();
  const holders = new Uint32Array(starts.at(-1) as number);
  const counts = new Uint16Array(holders.length);
  await eachCount((term, skill, count) => {
    const slot = (next[term] as number)++;
    holders[slot] = skill;
    counts[slot] = count;
  });
  return { skills, termIds, starts, holders, counts };
}
