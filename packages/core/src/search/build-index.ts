import type { SkillFile } from "../discovery/skill-file.ts";
import { type Awaitable, andThen, BATCH_SIZE, forEach, type Task } from "../tasks/task.ts";
import type { Lengths, Postings } from "./postings.ts";
import { type IndexedSkill, SearchIndex } from "./search-index.ts";
import { type Counted, TermCounter } from "./term-counter.ts";

/** Ends at a blank where there is one, so that no word is cut. */
const TEXT_BETWEEN_PAUSES = /[\s\S]{1,16384}\S{0,64}/g;
const TERMS_BETWEEN_PAUSES = 256;

/**
 * Indexes the files. Those that `previous` holds are carried over without being read.
 *
 * @param readBody - Gives nothing for a body that cannot be read, which leaves the skill out.
 */
export function* buildIndex(
  files: readonly SkillFile[],
  readBody: (file: SkillFile) => Awaitable<string | undefined>,
  previous: SearchIndex | undefined,
): Task<SearchIndex> {
  const unread = new Set<SkillFile>();
  yield* forEach(files, (file) => void unread.add(file));
  const skills: IndexedSkill[] = [];
  // For each skill of the previous index, its new number, or -1 if it is gone.
  const renumbered: number[] = [];
  yield* forEach(previous?.skills ?? [], (skill) => {
    renumbered.push(unread.delete(skill.file) ? skills.push(skill) - 1 : -1);
  });

  // Term numbers are only ever added, so the previous index stays usable while this one is built.
  const counter = new TermCounter(previous?.postings.termIds ?? new Map());
  const added: Counted[] = [];
  const queue = [...unread];
  for (let start = 0; start < queue.length; start += BATCH_SIZE) {
    const bodies = new Map<SkillFile, string | undefined>();
    yield* forEach(queue.slice(start, start + BATCH_SIZE), (file) =>
      andThen(readBody(file), (body) => void bodies.set(file, body)),
    );
    for (const [file, body] of bodies) {
      if (body === undefined) continue;
      skills.push({ file, lengths: yield* countSkill(counter, file, body) });
      added.push(counter.finish());
    }
  }

  const postings = yield* invert(
    counter.termIds,
    previous?.postings,
    renumbered,
    added,
    skills.length - added.length,
  );
  return new SearchIndex(skills, postings);
}

function* countSkill(counter: TermCounter, { entry }: SkillFile, body: string): Task<Lengths> {
  const name = counter.add(entry.name, "name");
  const lengths = { name, description: counter.add(entry.description, "description"), body: 0 };
  for (const text of body.length > 16384 ? (body.match(TEXT_BETWEEN_PAUSES) ?? []) : [body]) {
    lengths.body += counter.add(text, "body");
    yield;
  }
  return lengths;
}

/** Lays out the postings by term: one pass to size each term's slots, and one to fill them. */
function* invert(
  termIds: Map<string, number>,
  previous: Postings | undefined,
  renumbered: number[],
  added: Counted[],
  firstAdded: number,
): Task<Postings> {
  function* eachPosting(visit: (term: number, skill: number, count: number) => void): Task<void> {
    for (let term = 0; previous && term < previous.starts.length - 1; term++) {
      const end = previous.starts[term + 1] as number;
      for (let slot = previous.starts[term] as number; slot < end; slot++) {
        const skill = renumbered[previous.skills[slot] as number] as number;
        if (skill !== -1) visit(term, skill, previous.counts[slot] as number);
      }
      if (term % TERMS_BETWEEN_PAUSES === 0 || end - (previous.starts[term] as number) > 4096) yield;
    }
    let skill = firstAdded;
    yield* forEach(added, ({ terms, counts }) => {
      for (let index = 0; index < terms.length; index++)
        visit(terms[index] as number, skill, counts[index] as number);
      skill++;
    });
  }

  const next = new Uint32Array(termIds.size + 1);
  yield* eachPosting((term) => {
    (next[term + 1] as number)++;
  });
  for (let term = 1; term < next.length; term++) (next[term] as number) += next[term - 1] as number;

  const starts = next.slice();
  const skills = new Uint32Array(starts.at(-1) as number);
  const counts = new Uint16Array(skills.length);
  yield* eachPosting((term, skill, count) => {
    const slot = (next[term] as number)++;
    skills[slot] = skill;
    counts[slot] = count;
  });
  return { termIds, starts, skills, counts };
}
