import type { Folder, SkillFile } from "../discovery/folder.ts";
import type { SkillRecord } from "../discovery/record.ts";
import type { Scan } from "../discovery/scan.ts";
import type { Symlink } from "../discovery/tree.ts";
import type { WalkOptions } from "../discovery/walk.ts";
import { InvalidSourceError } from "../errors/errors.ts";
import type { ResolvedLimits } from "../model/limits.ts";
import type { Awaitable, Pace } from "../model/pace.ts";

/** One place that skills come from. Its store sees to it that scans never overlap. */
export interface Source {
  /** A `remote` source is scanned from an index, and must download a skill to open it. */
  readonly kind: "folder" | "custom" | "remote";
  readonly limits: ResolvedLimits;
  /** The folder in which the last scan began, if the source is a tree of files. */
  readonly root?: Folder | undefined;
  /** The symlinks that the last scan followed, and the root's own path, which may be one. */
  readonly symlinks?: readonly Symlink[];
  /**
   * Returns every skill, or throws. If nothing has changed, it returns the last scan itself.
   *
   * @param pace - Without it, a synchronous source is scanned without a pause, and returns no promise.
   */
  scan(pace?: Pace): Awaitable<Scan>;
  /**
   * Returns a record's SKILL.md in a tree from which it and its assets can be read.
   *
   * @throws {@link StaleError} if the source knows that the record is out of date.
   */
  open(record: SkillRecord): Awaitable<SkillFile>;
  /** Starts to watch the source. Unless `evenIfSmall` is set, it returns nothing where a scan is as cheap as watching. */
  watch?(evenIfSmall: boolean): Watcher | undefined;
}

/** A source that `remote` or `archive` returns. */
export interface PublishedSource {
  /** Starts every path in results and messages. It holds no credential. */
  readonly location: string;
  /** @internal */
  openSource(options: WalkOptions): Source;
}

/** A shortcut past scanning. It holds no reference to its store, so that a store can be garbage-collected. */
export interface Watcher {
  /** Turns false for good once the system refuses watchers, they have missed a change, or they are closed. */
  readonly isTrusted: boolean;
  /** Whether nothing has changed since the last scan began. */
  isQuiet(): Promise<boolean>;
  /** A partial scan lists only the folders that changed. A full one also finds out if a change was missed. */
  scan(isFull: boolean): Promise<Scan>;
  close(): void;
}

/** While a symlink is swapped without a pause, most attempts fail. On disk a retry is cheap, so more are allowed. */
const MAX_ATTEMPTS = { folder: 100, custom: 10, remote: 10 };

/**
 * Says that a file differs from the scan that a call is using. `Skills` catches it, scans the source again and retries
 * the call, so it reaches a user only if the source changes during every attempt.
 */
export class StaleError extends InvalidSourceError {
  readonly #source: Source;

  constructor(source: Source, { entry }: SkillRecord) {
    super("unreadable", `${entry.rootPath} kept changing while it was read. Try again.`, {
      path: entry.rootPath,
    });
    this.#source = source;
  }

  isAbout(source: Source): boolean {
    return source === this.#source;
  }

  mayRetryAfter(attempts: number): boolean {
    return attempts < MAX_ATTEMPTS[this.#source.kind];
  }
}
