import { describeCause, SkillError, SkillLimitError } from "../errors/errors.ts";
import { pastLimit, type ResolvedLimits } from "../limits.ts";
import { Directory, joinNative, type Target } from "../sources/directory.ts";
import { childPath, type SourceEntry } from "../sources/skill-source.ts";
import { sorted } from "../tasks/sorted.ts";
import { type Awaitable, andThen, forEach, orElse, type Task } from "../tasks/task.ts";
import { compareText } from "../text.ts";
import { isPrivate } from "./asset-rules.ts";
import { isWithin, listPinned, MovedError } from "./pinned.ts";
import { isFenced, resolveAsset, type Sandbox } from "./sandbox.ts";

interface AssetFolder {
  names: string[];
  real: string;
  throughLink: boolean;
}

/** Failures that mean a folder holds nothing that could be read. */
const OUT_OF_REACH = new Set(["ENOENT", "ENOTDIR", "ELOOP", "EACCES"]);

/** The sorted paths of all that the sandbox would let through, other than the skill's own `skillFile`. */
export function* listAssets(sandbox: Sandbox, skillFile: string, limits: ResolvedLimits): Task<string[]> {
  const assets: string[] = [];
  const folders: AssetFolder[] = [{ names: [], real: sandbox.real, throughLink: false }];
  // Each folder is listed at most once more through links, so that links cannot multiply the work.
  const linkedFolders = new Set<string>();

  function add(parent: AssetFolder, { name, kind }: SourceEntry): void {
    const names = [...parent.names, name];
    const path = names.join("/");
    const target = kind === "link" ? follow(sandbox, path) : { real: joinNative(parent.real, name), kind };
    if (!target || name.includes("\\") || isFenced(sandbox, target.real)) return;
    if (target.kind === "file" && path !== skillFile && !isPrivate(names)) assets.push(path);
    if (target.kind !== "folder" || isPrivate(names, "folder") || isWithin(target.real, parent.real)) return;

    const throughLink = parent.throughLink || kind === "link";
    if (throughLink && linkedFolders.has(target.real)) return;
    if (throughLink) linkedFolders.add(target.real);
    if (names.length > limits.depth) {
      throw new SkillLimitError(
        "too-deep",
        `${path} lies deeper than ${pastLimit(limits, "depth", "levels")}`,
      );
    }
    if (folders.push({ names, real: target.real, throughLink }) > limits.folders) {
      throw new SkillLimitError(
        "too-many-folders",
        `the skill passes ${pastLimit(limits, "folders", "folders")}`,
      );
    }
  }

  for (let listed = 0; listed < folders.length; ) {
    const level = folders.slice(listed);
    listed = folders.length;
    yield* forEach(level, (folder) =>
      andThen(entriesOf(sandbox, folder), (entries) => {
        for (const entry of entries) add(folder, entry);
      }),
    );
  }
  return yield* sorted(assets, compareText);
}

function entriesOf(
  { source, path }: Sandbox,
  { names, real }: AssetFolder,
): Awaitable<Iterable<SourceEntry>> {
  return orElse(
    () => (source instanceof Directory ? listPinned(real) : source.list(names.reduce(childPath, path))),
    (cause) => {
      if (cause instanceof MovedError || OUT_OF_REACH.has(describeCause(cause))) return [];
      throw new SkillError("unreadable", `cannot list assets (${describeCause(cause)}). Try again.`, {
        cause,
      });
    },
  );
}

function follow(sandbox: Sandbox, path: string): Target | undefined {
  try {
    return resolveAsset(sandbox, path);
  } catch (error) {
    if (error instanceof SkillError || OUT_OF_REACH.has(describeCause(error))) return undefined;
    throw error;
  }
}
