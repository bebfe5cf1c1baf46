import { lstatSync } from "node:fs";
import { join } from "node:path";
import { affectsOneFile } from "../../discovery/tree.ts";
import { Pace } from "../../model/pace.ts";
import { disk } from "../../node/disk.ts";
import { PRIVATE_FOLDER } from "../local/private-folder.ts";

/** Past this many entries, a folder is not searched further for what a script has changed. */
const MOST_ENTRIES = 100_000;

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
      if (kind === "folder" && path !== PRIVATE_FOLDER) folders.push(path);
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
