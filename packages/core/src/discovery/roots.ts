import { basename, dirname, join, sep } from "node:path";
import { InvalidSourceError } from "../errors/errors.ts";
import { Directory } from "../sources/directory.ts";
import type { SkillSource } from "../sources/skill-source.ts";
import { forEach, type Task } from "../tasks/task.ts";
import { compareFolders, type Folder, type Found, realPathOf } from "./folder.ts";
import { isSkillFileName } from "./skipped-folders.ts";
import { type Discovery, type WalkOptions, walk } from "./walk.ts";

export interface RootOptions extends WalkOptions {
  /** Whether a root may be a SKILL.md itself. */
  acceptFiles?: boolean;
  /** Whether a root without skills is an error. */
  requireSkills?: boolean;
}

export function toSources(roots: Iterable<string | URL | SkillSource>): SkillSource[] {
  if (typeof roots !== "object" || roots === null || !(Symbol.iterator in roots)) {
    throw new TypeError('give the sources as a list, such as ["./skills"].');
  }
  return [...new Set(roots)].map((root) => {
    if (typeof root === "string" || root instanceof URL) return new Directory(root);
    if (typeof root?.list === "function" && typeof root.location === "string")
      return withNativePromises(root);
    throw new TypeError("a source must be a path, a file: URL or a SkillSource.");
  });
}

/** Database clients have promise classes of their own, which the scan would take for answers. */
function withNativePromises(source: SkillSource): SkillSource {
  return {
    location: source.location,
    list: async (folder) => source.list(folder),
    stat: async (path) => source.stat(path),
    read: async (path, length) => source.read(path, length),
  };
}

/** Checks each root, and finds the SKILL.md files in them. One real file is found once. */
export function* discoverAll(sources: SkillSource[], options: RootOptions): Task<Discovery> {
  const results: Discovery[] = [];
  for (const [rank, source] of sources.entries()) {
    const result = yield* discover(source, rank, options);
    if (options.requireSkills && result.found.length === 0 && result.diagnostics.length === 0) {
      const message = `no SKILL.md in ${source.location}. Give a folder that holds skills.`;
      throw new InvalidSourceError("no-skills", message, { path: source.location });
    }
    results.push(result);
  }
  const found = ([] as Found[]).concat(...results.map((result) => result.found));
  const mayRepeat = sources.length > 1 || found.some(({ target }) => target !== undefined);
  // Overlapping sources meet the same problems.
  const problems = results.flatMap((result) => result.diagnostics).map((each) => [each.path, each] as const);
  return {
    found: mayRepeat ? yield* withoutRepeats(found) : found,
    diagnostics: [...new Map(problems).values()],
  };
}

function* discover(source: SkillSource, rank: number, options: RootOptions): Task<Discovery> {
  // Other sources have no real paths, so each gets a made-up root that no path on disk lies under.
  if (!(source instanceof Directory))
    return yield* walk(rootFolder(source, rank, `${sep}\0${rank}`), options);

  const { real, kind } = source.resolveRoot();
  if (kind === "folder") return yield* walk(rootFolder(source, rank, real), options);
  const path = source.location;
  const name = basename(path);
  if (!options.acceptFiles) {
    const message = `not a directory: ${path}. Give the folder that holds the skills.`;
    throw new InvalidSourceError("not-a-directory", message, { path });
  }
  if (kind !== "file" || !isSkillFileName(name)) {
    const message = `not a directory: ${path}. Give a SKILL.md, or a folder that holds skills.`;
    throw new InvalidSourceError("not-a-skill-file", message, { path });
  }
  const parent = new Directory(dirname(path));
  const folder = rootFolder(parent, rank, parent.resolveRoot().real);
  return {
    found: [{ folder, name, target: real === join(folder.real, name) ? undefined : real }],
    diagnostics: [],
  };
}

function rootFolder(source: SkillSource, rank: number, real: string): Folder {
  return {
    source,
    rank,
    name: source.location.endsWith(":") ? "" : basename(source.location),
    path: "",
    location: source.location,
    real,
    depth: 0,
    linked: false,
    enclosingSkill: undefined,
    skippedAt: undefined,
  };
}

/** Of the ways to one file, keeps the one in its real folder, with the rank of the first. */
function* withoutRepeats(found: Found[]): Task<Found[]> {
  const indirection = ({ target, folder }: Found): number => (target ? 2 : Number(folder.linked));
  const byRealPath = new Map<string, Found>();
  yield* forEach(found, (each) => {
    const real = realPathOf(each);
    const other = byRealPath.get(real);
    if (!other) byRealPath.set(real, each);
    else if ((indirection(each) - indirection(other) || compareFolders(each.folder, other.folder)) < 0) {
      byRealPath.set(real, { ...each, folder: { ...each.folder, rank: other.folder.rank } });
    }
  });
  return [...byRealPath.values()];
}
