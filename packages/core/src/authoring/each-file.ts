import type { Found } from "../discovery/folder.ts";
import { realPathOf } from "../discovery/folder.ts";
import type { WholeFile } from "../discovery/read-whole.ts";
import { readWhole } from "../discovery/read-whole.ts";
import { discoverAll, toSources } from "../discovery/roots.ts";
import type { SkillFile } from "../discovery/skill-file.ts";
import type { Discovery } from "../discovery/walk.ts";
import { type Limits, resolveLimits } from "../limits.ts";
import { createNameFilter } from "../matching/name-filter.ts";
import type { Task } from "../tasks/task.ts";

/** How to check files and folders. */
export interface PathOptions {
  /** Makes every breach of the Agent Skills specification an error, extra keys included. */
  strict?: boolean;
  /** Globs over skill names, as for `Skills`. */
  include?: string[];
  /** Globs over skill names, as for `Skills`. */
  ignore?: string[];
  limits?: Limits;
  /** Called after each file. */
  onProgress?: (done: number, total: number) => void;
}

/** Reads each real file under the paths once, shadowed and broken ones too, without keeping its text. */
export function* eachFile(
  paths: Iterable<string | URL>,
  options: PathOptions,
  visit: (file: WholeFile) => void,
): Task<{ discoveries: Discovery[]; files: Map<string, SkillFile> }> {
  const limits = resolveLimits(options.limits);
  const filter = createNameFilter(options.include, options.ignore);
  const discoveries: Discovery[] = [];
  for (const source of toSources(paths)) {
    discoveries.push(yield* discoverAll([source], { limits, recursive: true, acceptFiles: true }));
  }
  const all = new Map<string, Found>();
  for (const found of discoveries.flatMap((discovery) => discovery.found)) {
    const real = realPathOf(found);
    if (!all.has(real) || !(found.target || found.folder.linked)) all.set(real, found);
  }

  const files = new Map<string, SkillFile>();
  let done = 0;
  for (const [real, found] of all) {
    const whole = readWhole(found, limits) as WholeFile;
    if (filter(whole.entry.name) === undefined) {
      const { parsed: _, ...file } = whole;
      files.set(real, file);
      visit(whole);
    }
    options.onProgress?.(++done, all.size);
    yield;
  }
  return { discoveries, files };
}
