import { createHash } from "node:crypto";
import {
  chownSync,
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  type Stats,
} from "node:fs";
import { LRUCache } from "lru-cache";
import { Pace } from "../../model/pace.ts";
import { PRIVATE_FOLDER } from "./private-folder.ts";

// When the application is root, commands run as another user. Root without capabilities would still own the host's
// devices, write to /proc/sys and leave setuid files.

/** Ids that no system hands out: above those of containers, and below 2^31. */
const OWN_IDS = { first: 0x7000_0000, count: 0x0ff0_0000 };
const NOBODY = 65534;
const MAX_DEPTH = 48;
/** The application puts no input in these, and they can hold thousands of folders. */
const INSTALLED = ["node_modules", "site-packages"];
/** Opens any kind of file as a mere reference. Node has no name for this flag of Linux. */
const O_PATH = 0o10000000;
const OPEN_FOLDER = constants.O_RDONLY | constants.O_DIRECTORY | constants.O_NOFOLLOW;

/** The subfolders of each folder that has been handed over, by the folder's device, inode and change time. */
const handedOver = new LRUCache<string, string[]>({
  maxSize: 200_000,
  sizeCalculation: (names) => names.length + 1,
});

export interface User {
  uid: number;
  gid: number;
  /** Whether the id is also that of a person or service of the machine, whose processes count against a limit too. */
  isShared: boolean;
}

/** The owner of a workspace's folder or, if that is root, an id for this folder alone, which then has its own process limit. */
export function userFor(folder: string): User {
  const { uid, gid } = lstatSync(folder);
  if (uid !== 0) return { uid, gid: gid || uid, isShared: uid < OWN_IDS.first && uid !== NOBODY };
  // A container may have only 65,536 ids.
  const hasAllIds = /^\s*0\s+0\s+4294967295\s*$/.test(readFileSync("/proc/self/uid_map", "utf8"));
  const hash = createHash("sha256").update(folder).digest().readUInt32BE();
  const id = hasAllIds ? OWN_IDS.first + (hash % OWN_IDS.count) : NOBODY;
  return { uid: id, gid: id, isShared: false };
}

/**
 * Gives the user what root has put in a folder. Each name is reached through the open handle of its folder, so a command
 * that swaps a folder for a symlink meanwhile cannot lead this outside. A folder that has not changed is not listed again.
 */
export async function handOver(
  path: string,
  user: User,
  throughHandle = path,
  depth = 0,
  pace = new Pace(),
): Promise<void> {
  const handle = ignoringChanges(() => openSync(throughHandle, OPEN_FOLDER));
  if (handle === undefined) return;
  try {
    const here = `/proc/self/fd/${handle}/`;
    if (depth === 0) chownIfRoots(`${here}.`, user);
    const stats = fstatSync(handle);
    const subfolders = handedOver.get(keyOf(stats)) ?? (await handOverEntries(here, user, pace));
    // A folder that changed within a tick of the clock could change again and keep its time.
    if (Date.now() - stats.ctimeMs > 20) handedOver.set(keyOf(stats), subfolders);
    for (const name of depth < MAX_DEPTH ? subfolders : []) {
      const inner = `${path}/${name}`;
      if (!isUnchangedLeaf(inner)) await handOver(inner, user, here + name, depth + 1, pace);
    }
  } finally {
    closeSync(handle);
  }
}

/** Most folders hold no other, and one `lstat` shows that they need no work. A swapped path can only cause a skip. */
function isUnchangedLeaf(path: string): boolean {
  try {
    return handedOver.get(keyOf(lstatSync(path)))?.length === 0;
  } catch {
    // The path may be gone, or too long for the system. The folder's handle settles it.
    return false;
  }
}

function keyOf({ dev, ino, ctimeMs }: Stats): string {
  return `${dev} ${ino} ${ctimeMs}`;
}

/** Hands over a folder's own entries, and returns the subfolders to go on in. */
async function handOverEntries(here: string, user: User, pace: Pace): Promise<string[]> {
  const subfolders: string[] = [];
  for (const entry of readdirSync(here, { withFileTypes: true })) {
    if (entry.name === PRIVATE_FOLDER) continue;
    const wasRoots = chownIfRoots(here + entry.name, user);
    if (entry.isDirectory() && (wasRoots || !INSTALLED.includes(entry.name))) subfolders.push(entry.name);
    if (pace.isDue()) await pace.pause();
  }
  return subfolders;
}

/**
 * A file with several names is left to root, since one of them may lie outside the workspace. The owner is changed through
 * a handle, because a running command could rename such a file over the one that was checked.
 */
function chownIfRoots(path: string, { uid, gid }: User): boolean {
  if (ignoringChanges(() => lstatSync(path))?.uid !== 0) return false;
  const handle = ignoringChanges(() => openSync(path, O_PATH | constants.O_NOFOLLOW));
  if (handle === undefined) return false;
  try {
    const stats = fstatSync(handle, { bigint: true });
    if (stats.uid !== 0n || (stats.nlink > 1n && !stats.isDirectory())) return false;
    // If the name in the workspace has just been removed, the one name that is left lies outside.
    if (ignoringChanges(() => lstatSync(path, { bigint: true }))?.ino !== stats.ino) return false;
    ignoringChanges(() => chownSync(`/proc/self/fd/${handle}`, uid, gid));
    return true;
  } finally {
    closeSync(handle);
  }
}

/** A command that is running may remove or replace any entry, and a mount inside the folder may be read-only. */
function ignoringChanges<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "ELOOP", "EROFS"].includes(Object(error).code)) return undefined;
    throw error;
  }
}
