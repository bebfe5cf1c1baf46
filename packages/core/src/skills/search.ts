import { type SkillRecord, toSkill } from "../discovery/record.ts";
import type { Scan } from "../discovery/scan.ts";
import { affectsOneFile } from "../discovery/tree.ts";
import { InvalidSourceError, SkillLimitError } from "../errors/errors.ts";
import { pastLimit } from "../model/limits.ts";
import type { SearchResult } from "../model/skill.ts";
import { headOf } from "../search/fields.ts";
import { Ranking } from "../search/ranking.ts";
import { SearchIndex } from "../search/search-index.ts";
import type { Share } from "../search/visible-index.ts";
import { type Source, StaleError } from "../sources/source.ts";
import type { Mount } from "./mount.ts";
import { readSkillFile } from "./read-skill-file.ts";
import { checkSearch } from "./requests.ts";
import type { Settled, View } from "./view.ts";

/** Each source has one index for all its audiences. A ranking only says which of the skills in it count. */
const indexes = new WeakMap<Source, SearchIndex<SkillRecord>>();
const rankings = new WeakMap<View | Settled, Promise<{ ranking: Ranking; isComplete: boolean }>>();

export async function search(view: View, query: string, limit = 10): Promise<SearchResult[]> {
  checkSearch(query, limit);
  const { limits } = view.settled.settings;
  if (query.length > limits.queryLength) {
    throw new SkillLimitError(
      "query-too-long",
      `the query is over ${pastLimit(limits, "queryLength", "characters")}`,
    );
  }
  // Where no skill is hidden, the model's view shares its ranking with the full view.
  const key = view.skills === view.settled.snapshot.skills ? view.settled : view;
  const ranked = rankings.get(key) ?? rank(view);
  rankings.set(key, ranked);
  try {
    const { ranking, isComplete } = await ranked;
    if (!isComplete) rankings.delete(key);
    return ranking.search(query, limit);
  } catch (error) {
    rankings.delete(key);
    throw error;
  }
}

/** A ranking is incomplete if a file could not be opened. It may be back in a moment, so the next search tries again. */
async function rank(view: View): Promise<{ ranking: Ranking; isComplete: boolean }> {
  const { mounts, scans, snapshot, records, owners } = view.settled;
  const positions = new Map(mounts.map((mount) => [mount, new Map<SkillRecord, number>()]));
  let position = 0;
  for (const [index, entry] of snapshot.skills.entries()) {
    if (entry !== view.skills[position]) continue;
    positions.get(owners[index] as Mount)?.set(records[index] as SkillRecord, position++);
  }

  let isComplete = true;
  const failing = new Set(mounts.filter((_, at) => scans[at]?.diagnostics.at(-1)?.code === "source-failed"));
  async function bodyOf(record: SkillRecord, mount: Mount): Promise<string | undefined> {
    if (mount.source.kind === "remote") return "";
    try {
      if (!failing.has(mount)) return toSkill(await readSkillFile(mount.source, record)).body;
    } catch (error) {
      if (affectsOneFile(error) && error.code !== "unreadable") return undefined;
      // An optional source that is down must not fail the search of the others.
      const isOutage =
        mount.optional && error instanceof InvalidSourceError && !(error instanceof StaleError);
      if (isOutage) failing.add(mount);
      else if (!affectsOneFile(error)) throw error;
    }
    isComplete = false;
    return undefined;
  }

  const shares = mounts.map(async (mount, at): Promise<Share[]> => {
    const scan = scans[at] as Scan;
    const wanted = positions.get(mount) as Map<SkillRecord, number>;
    const index = indexes.get(mount.source) ?? new SearchIndex<SkillRecord>();
    indexes.set(mount.source, index);
    const segments = await index.segmentsFor([...wanted.keys()], scan.records, async (record) => {
      const body = await bodyOf(record, mount);
      return body === undefined ? undefined : { ...headOf(record.entry), body };
    });
    return segments.map((segment) => ({
      segment,
      positions: Int32Array.from(segment.skills, ({ key }) => wanted.get(key) ?? -1),
    }));
  });
  const ranking = new Ranking(view.skills, (await Promise.all(shares)).flat());
  return { ranking, isComplete };
}
