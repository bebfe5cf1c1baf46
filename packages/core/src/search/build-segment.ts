import { BATCH_SIZE, Pace } from "../model/pace.ts";
import { FIELDS, type Texts } from "./fields.ts";
import { type Passage, PostingsBuilder } from "./postings-builder.ts";
import type { Segment } from "./segment.ts";
import { Vocabulary } from "./vocabulary.ts";
import { LONGEST_TEXT, WordCounter } from "./word-counter.ts";

/** Returns a skill's texts, or `undefined` if the skill cannot be read, which leaves it out of the index. */
export type ReadTexts<Key> = (key: Key) => Promise<Texts | undefined>;

/** A chunk of a long text, to count between pauses. It ends at whitespace if it can, so that no word is split. */
const CHUNK = new RegExp(String.raw`[\s\S]{1,${LONGEST_TEXT - 64}}\S{0,64}`, "g");

/** Builds an inverted index: counts the words of each skill, then groups the counts by term. */
export async function buildSegment<Key>(keys: readonly Key[], read: ReadTexts<Key>): Promise<Segment<Key>> {
  const pace = new Pace();
  const counter = new WordCounter();
  const vocabulary = new Vocabulary();
  const skills: Segment<Key>["skills"] = [];
  const passages: Passage[] = [];
  for (let start = 0; start < keys.length; start += BATCH_SIZE) {
    const batch = keys.slice(start, start + BATCH_SIZE);
    for (const [index, texts] of (await Promise.all(batch.map(read))).entries()) {
      if (!texts) continue;
      const skill = skills.length;
      skills.push({ key: batch[index] as Key, lengths: [0, 0, 0] });
      for (const [field, name] of FIELDS.entries()) {
        const text = texts[name];
        for (const part of text.length > LONGEST_TEXT ? (text.match(CHUNK) ?? []) : [text]) {
          const { words, times } = counter.count(part);
          passages.push({ skill, field, words, times });
          for (const word of counter.newWords.splice(0)) vocabulary.learn(word);
          if (pace.isDue()) await pace.pause();
        }
      }
    }
  }

  const builder = new PostingsBuilder(vocabulary);
  await pace.each(passages, (passage) => builder.measure(passage));
  builder.allocate();
  await pace.each(passages, (passage) => {
    const lengths = skills[passage.skill]?.lengths ?? [];
    const termCount = builder.fill(passage);
    lengths[passage.field] = (lengths[passage.field] ?? 0) + termCount;
  });
  const { starts, postings, counts } = builder;
  return { skills, termIds: vocabulary.termIds, starts, postings, counts };
}
