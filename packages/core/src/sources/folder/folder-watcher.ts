import type { FSWatcher } from "node:fs";
import type { Folder } from "../../discovery/folder.ts";
import type { Scan } from "../../discovery/scan.ts";
import { affectsOneFile, isSwapped } from "../../discovery/tree.ts";
import { nextTurn, Pace } from "../../model/pace.ts";
import { type FileState, sameState } from "../../model/skill-source.ts";
import { disk } from "../../node/disk.ts";
import { fs, nodePath } from "../../node/fs.ts";
import type { Watcher } from "../source.ts";
import type { FolderSource } from "./folder-source.ts";

/** The types that Linux's `statfs` returns for ext, XFS, Btrfs, ZFS, F2FS, bcachefs, tmpfs and overlayfs. */
const LOCAL_FILE_SYSTEMS = [
  0xef53, 0x58465342, 0x9123683e, 0x2fc12fc1, 0xf2f52010, 0xca451a4e, 0x01021994, 0x794c7630,
];
/** A folder that is gone or may not be read cannot be watched, but its parent's watcher reports when that changes. */
const REPORTED_BY_PARENT = ["ENOENT", "ENOTDIR", "EACCES", "ELOOP"];
/** Linux queues 16,384 events for the whole process, and Node does not say when it has dropped others. */
const MAY_OVERFLOW = 8000;
/** How long after a change its event may come before the watchers count as silent. */
const LATEST_EVENT_MS = 1000;

/** All watchers share the kernel's one event queue. It is emptied in each turn, so only a burst within one turn can have filled it. */
const queue = { burst: 0, overflows: 0 };

/** Watches each folder that a scan reaches, and lets the next scan list only the folders that reported a change. */
export class FolderWatcher implements Watcher {
  isTrusted = process.platform === "linux";
  readonly #source: FolderSource;
  readonly #handles = new Map<Folder, FSWatcher>();
  /** The names that each folder has reported since the last scan began. */
  #reported = new Map<Folder, Set<string>>();
  /** Whether the last scan holds all that was reported before it began. */
  #isCaughtUp = false;
  #eventCount = 0;
  #overflowsAtScan = queue.overflows;

  constructor(source: FolderSource) {
    this.#source = source;
  }

  async isQuiet(): Promise<boolean> {
    await deliverEvents();
    return this.#looksQuiet();
  }

  async scan(isFull: boolean): Promise<Scan> {
    if (!isFull) await deliverEvents();
    const { lastScan, symlinks, unwatched } = this.#source;
    const eventCount = this.#eventCount;
    const looksQuiet = this.#looksQuiet();
    const reported = this.#reported;
    const mayHaveMissed = !this.#isCaughtUp || queue.overflows !== this.#overflowsAtScan;
    // Requests go on using the last scan during a mere check, but must wait for a scan that has changes to take in.
    this.#isCaughtUp = looksQuiet;
    this.#reported = new Map();
    this.#overflowsAtScan = queue.overflows;

    const unreached = new Set(this.#handles.keys());
    const rewatched = new Set<Folder | undefined>();
    const scan = await this.#source.scan(new Pace(), (folder) => {
      const { parent, name, real } = folder;
      const isWatched = unreached.delete(folder);
      // A watcher follows its folder when that is moved, and then reports the folder's own name.
      const mayBeReplaced =
        rewatched.has(parent) ||
        reported.get(folder)?.has(nodePath.basename(real)) ||
        (parent && reported.get(parent)?.has(name));
      if (isWatched && !mayBeReplaced && !mayHaveMissed) return isFull || reported.has(folder);
      rewatched.add(folder);
      this.#watch(folder);
      return true;
    });
    for (const folder of unreached) this.#unwatch(folder);
    this.#isCaughtUp = true;
    const isUnannounced = looksQuiet && scan !== lastScan && !hasUnwatchedChange({ symlinks, unwatched });
    if (isUnannounced) this.#closeIfSilent(eventCount);
    return scan;
  }

  close(): void {
    this.isTrusted = false;
    for (const folder of this.#handles.keys()) this.#unwatch(folder);
  }

  #looksQuiet(): boolean {
    if (!this.isTrusted || !this.#isCaughtUp || this.#reported.size > 0) return false;
    return queue.overflows === this.#overflowsAtScan && !hasUnwatchedChange(this.#source);
  }

  /** A scan has found a change that no event announced. Unless one still comes, the watchers cannot be trusted. */
  #closeIfSilent(eventCount: number): void {
    const check = async (): Promise<void> => {
      await deliverEvents();
      if (this.#eventCount === eventCount) this.close();
    };
    setTimeout(check, LATEST_EVENT_MS).unref();
  }

  /** Is called before the folder is listed, so that no change falls between the two. */
  #watch(folder: Folder): void {
    if (!this.isTrusted) return;
    try {
      if (!LOCAL_FILE_SYSTEMS.includes(fs.statfsSync(folder.real).type))
        throw new Error("not a local file system");
      const handle = fs.watch(folder.real, { persistent: false }, (_, name) => this.#onEvent(folder, name));
      handle.on("error", () => this.close());
      // The old handle is closed last: if the folder is the same, the kernel then keeps its watch, and queues nothing.
      this.#handles.get(folder)?.close();
      this.#handles.set(folder, handle);
    } catch (error) {
      this.#unwatch(folder);
      if (!REPORTED_BY_PARENT.includes(Object(error).code)) this.close();
    }
  }

  #unwatch(folder: Folder): void {
    this.#handles.get(folder)?.close();
    // Closing a watcher puts an event in the queue, which no listener gets.
    if (this.#handles.delete(folder)) countEvent();
  }

  #onEvent(folder: Folder, name: string | null): void {
    countEvent();
    this.#eventCount++;
    const names = this.#reported.get(folder) ?? new Set();
    names.add(name ?? nodePath.basename(folder.real));
    this.#reported.set(folder, names);
  }
}

/** Checks, with one `stat` each, the symlinks and files of a scan that watchers cannot see. */
function hasUnwatchedChange({ symlinks, unwatched }: Pick<FolderSource, "symlinks" | "unwatched">): boolean {
  return (
    symlinks.some(isSwapped) || unwatched.some((file) => file.wasRecent || hasChanged(file.path, file.state))
  );
}

function hasChanged(path: string, before: FileState | undefined): boolean {
  try {
    const now = disk.stat(path) as FileState | undefined;
    return now && before ? !sameState(now, before) : now !== before;
  } catch (error) {
    if (affectsOneFile(error)) return before !== undefined;
    throw error;
  }
}

async function countEvent(): Promise<void> {
  queue.burst++;
  if (queue.burst === MAY_OVERFLOW) queue.overflows++;
  if (queue.burst > 1) return;
  await deliverEvents();
  queue.burst = 0;
}

/** Node reads events between two turns of the event loop, so a caller that has blocked the loop has had none. */
async function deliverEvents(): Promise<void> {
  await nextTurn();
  await nextTurn();
}
