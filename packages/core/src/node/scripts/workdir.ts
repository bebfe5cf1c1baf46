import { lstatSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Scan } from "../../discovery/scan.ts";
import { affectsOneFile, type Symlink } from "../../discovery/tree.ts";
import { SkillError } from "../../errors/errors.ts";
import { Pace } from "../../model/pace.ts";
import { unwritable } from "../copy-files.ts";
import { disk } from "../disk.ts";
import { holds, realPlace } from "../real-place.ts";
import { homeFolder } from "./places.ts";

/** Past this many entries, a folder is not searched further for what a script has changed. */
const MOST_ENTRIES = 100_000;

/** The real places on disk that skills come from: the sources' roots, and wherever their links lead. */
export function placesOf(links: readonly Symlink[], scans: readonly Scan[]): string[] {
  const places = new Set(
    links.filter(({ tree, inSkill }) => tree === disk && !inSkill).map(({ path }) => realPlace(path)),
  );
  for (const { file } of scans.flatMap(({ records }) => records))
    if (file.isSymlink && file.folder.tree === disk) places.add(file.real);
  return [...places];
}

/** Where a skill lies, if that is on disk. */
export function folderOnDisk({ tree, location }: { tree: unknown; location: string }): string | undefined {
  return tree === disk ? location : undefined;
}

/** Makes the folder if need be, and gives its real path. It refuses one in which a script could do harm. */
export function openWorkdir(path: string, sources: readonly string[]): string {
  const real = realPlace(path);
  const reasons = {
    "holds the home folder": holds(real, homeFolder()),
    "holds the folder for temporary files": holds(real, realPlace(tmpdir())),
    "overlaps a source of skills": sources.some((source) => holds(real, source) || holds(source, real)),
  };
  const [reason] = Object.entries(reasons).find(([, applies]) => applies) ?? [];
  if (reason) {
    const message = `the workdir ${path} ${reason}, which a script must not change. Give it a folder of its own.`;
    throw new SkillError("unsafe-workdir", message, { path });
  }
  try {
    mkdirSync(real, { recursive: true });
    return real;
  } catch (cause) {
    throw unwritable(path, cause);
  }
}

/** Whether a folder has anything of that name, be it only a broken link. */
export function hasEntry(folder: string, name: string): boolean {
  return lstatSync(join(folder, name), { throwIfNoEntry: false }) !== undefined;
}

/** The state of each regular file in a real folder, by its path there. No link is followed. */
export async function fileStates(root: string): Promise<Map<string, string>> {
  const states = new Map<string, string>();
  const folders = [""];
  const pace = new Pace();
  for (const folder of folders) {
    for (const { name, kind } of await entriesOf(folder === "" ? root : join(root, folder))) {
      if (states.size + folders.length > MOST_ENTRIES) return states;
      const path = folder === "" ? name : `${folder}/${name}`;
      if (kind === "folder") folders.push(path);
      const state = kind === "file" && stateOf(join(root, path));
      if (state) states.set(path, state);
      if (pace.isDue()) await pace.pause();
    }
  }
  return states;
}

/** A script may leave a folder that cannot be listed, or swap one for a link meanwhile. */
async function entriesOf(real: string): Promise<Iterable<{ name: string; kind: string }>> {
  try {
    return (await disk.listVerified(real)) ?? [];
  } catch (error) {
    if (affectsOneFile(error)) return [];
    throw error;
  }
}

function stateOf(path: string): string | undefined {
  try {
    const stats = lstatSync(path, { bigint: true });
    return stats.isFile() ? `${stats.ino} ${stats.size} ${stats.ctimeNs}` : undefined;
  } catch {
    // It has gone, or its name is not UTF-8.
    return undefined;
  }
}
