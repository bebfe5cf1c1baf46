import type { FSWatcher } from "node:fs";
import type { Folder } from "../discovery/folder.ts";
import type { Scan } from "../discovery/scan.ts";
import { nextTurn, Pace } from "../model/pace.ts";
import type { Watch } from "../sources/provider.ts";
import type { TreeProvider } from "../sources/tree-provider.ts";
import { fs, nodePath } from "./fs.ts";

const { basename } = nodePath;

/** The types that Linux's `statfs` gives for file systems whose every change passes through this kernel. */
const LOCAL_FILE_SYSTEMS = new Set(
  Object.values({
    ext: 0xef53,
    xfs: 0x58465342,
    btrfs: 0x9123683e,
    zfs: 0x2fc12fc1,
    f2fs: 0xf2f52010,
    bcachefs: 0xca451a4e,
    tmpfs: 0x01021994,
    overlay: 0x794c7630,
  }),
);
/** A folder that is gone or may not be read cannot be watched, but its parent tells when that changes. */
const TOLD_BY_PARENT = new Set(["ENOENT", "ENOTDIR", "EACCES", "ELOOP"]);
/** Linux queues 16,384 events for the whole process, and Node does not tell when it has dropped others. */
const MAY_OVERFLOW = 8000;
/** How long after a change its event may come before the watchers count as silent. */
const LATEST_EVENT_MS = 1000;

/** All watches share that one queue. It is emptied in each turn, so only a burst within one can have filled it. */
const queue = { burst: 0, overflows: 0 };

function countEvent(): void {
  if (++queue.burst === MAY_OVERFLOW) queue.overflows++;
  if (queue.burst > 1) return;
  deliverEvents().then(() => {
    queue.burst = 0;
  });
}

/** Watches each folder that a walk reaches, and has the next walk list only those that reported a change. */
export class FolderWatch implements Watch {
  trusted = process.platform === "linux";
  readonly #provider: TreeProvider;
  readonly #watchers = new Map<Folder, { watcher: FSWatcher; reachedIn: number }>();
  /** The names that each folder has reported since the last scan began. */
  #reported = new Map<Folder, Set<string>>();
  /** Whether the last scan holds all that was reported before it began. */
  #caughtUp = false;
  #scans = 0;
  #events = 0;
  #overflowsAtScan = queue.overflows;

  constructor(provider: TreeProvider) {
    this.#provider = provider;
  }

  async isQuiet(): Promise<boolean> {
    await deliverEvents();
    return this.#looksQuiet();
  }

  async scanChanges(): Promise<Scan> {
    await deliverEvents();
    return this.#scan((folder, reported) => reported.has(folder));
  }

  async scan(): Promise<Scan> {
    const expected = this.#looksQuiet() ? this.#provider.lastScan : undefined;
    const events = this.#events;
    const { hasUnwatchedChange } = this.#provider;
    const scan = await this.#scan(() => true);
    if (expected && scan !== expected && !hasUnwatchedChange()) {
      const distrustIfSilent = (): void => void (this.#events === events && this.close());
      setTimeout(() => deliverEvents().then(distrustIfSilent), LATEST_EVENT_MS).unref();
    }
    return scan;
  }

  close(): void {
    this.trusted = false;
    for (const folder of this.#watchers.keys()) this.#unwatch(folder);
  }

  #looksQuiet(): boolean {
    const heardNothing =
      this.trusted && this.#caughtUp && this.#reported.size === 0 && !this.#mayHaveOverflowed();
    return heardNothing && !this.#provider.hasUnwatchedChange();
  }

  #mayHaveOverflowed(): boolean {
    return queue.overflows !== this.#overflowsAtScan;
  }

  /** @param shouldList - Says whether to list a folder that is still the one that was watched. */
  async #scan(
    shouldList: (folder: Folder, reported: ReadonlyMap<Folder, unknown>) => boolean,
  ): Promise<Scan> {
    const reported = this.#reported;
    const knowsNothing = !this.#caughtUp || this.#mayHaveOverflowed();
    const renewed = new Set<Folder>();
    const number = ++this.#scans;
    // Requests go on using the last scan during a mere check, but must wait for one that has changes to take in.
    this.#caughtUp = this.#looksQuiet();
    this.#reported = new Map();
    this.#overflowsAtScan = queue.overflows;

    // A watcher follows its folder when that is moved, so one that may have been replaced is watched anew.
    const mayBeReplaced = (folder: Folder): boolean => {
      const { parent, name, real } = folder;
      // A folder that is itself moved or removed reports its own name.
      if (knowsNothing || reported.get(folder)?.has(basename(real))) return true;
      return parent !== undefined && (renewed.has(parent) || reported.get(parent)?.has(name) === true);
    };
    const scan = await this.#provider.scan(new Pace(), (folder) => {
      const known = this.#watchers.get(folder);
      if (known && !mayBeReplaced(folder)) {
        known.reachedIn = number;
        return shouldList(folder, reported);
      }
      renewed.add(folder);
      this.#watch(folder, number);
      return true;
    });

    this.#watchers.forEach(({ reachedIn }, folder) => {
      if (reachedIn !== number) this.#unwatch(folder);
    });
    this.#caughtUp = true;
    return scan;
  }

  /** It is called before the folder is listed, so that no change falls between the two. */
  #watch(folder: Folder, reachedIn: number): void {
    if (!this.trusted) return;
    try {
      if (!LOCAL_FILE_SYSTEMS.has(fs.statfsSync(folder.real).type))
        throw new Error("not a local file system");
      const watcher = fs.watch(folder.real, { persistent: false }, (_, name) => this.#hear(folder, name));
      // The old one is closed last: if the folder is the same, the kernel then keeps its watch, and queues nothing.
      this.#watchers.get(folder)?.watcher.close();
      this.#watchers.set(folder, { watcher: watcher.on("error", () => this.close()), reachedIn });
    } catch (error) {
      this.#unwatch(folder);
      if (!TOLD_BY_PARENT.has((error as NodeJS.ErrnoException).code ?? "")) this.close();
    }
  }

  #unwatch(folder: Folder): void {
    this.#watchers.get(folder)?.watcher.close();
    // Closing a watcher puts an event in the queue, which no listener gets.
    if (this.#watchers.delete(folder)) countEvent();
  }

  #hear(folder: Folder, name: string | null): void {
    countEvent();
    this.#events++;
    const names = this.#reported.get(folder) ?? new Set();
    this.#reported.set(folder, names.add(name ?? basename(folder.real)));
  }
}

/** Events are read between one turn and the next, and a caller that has held the event loop may not have had any. */
async function deliverEvents(): Promise<void> {
  await nextTurn();
  await nextTurn();
}
