import type { SkillRecord } from "../discovery/record.ts";
import type { Scan } from "../discovery/scan.ts";
import type { Link } from "../discovery/tree.ts";
import type { WalkOptions } from "../discovery/walk.ts";
import type { Awaitable, Pace } from "../model/pace.ts";

/**
 * Scans one source into records. A record's files are opened through the tree of its folder. Calls never overlap:
 * the store sees to that.
 */
export interface Provider {
  /** The links that the last scan went by, the root among them. */
  readonly links: readonly Link[];
  readonly isFolder?: boolean;
  /** Whether reading a skill takes a download, so that search leaves the bodies out. */
  readonly hasCostlyBodies?: boolean;
  /** Looks at everything. It gives a whole scan, the last one if nothing has changed, or it rejects. */
  scan(pace?: Pace): Awaitable<Scan>;
  /** The skills that a scan passes by, to explain why one is missing. */
  scanSkipped(): Promise<readonly SkillRecord[]>;
  /** Whether the last scan took so little that watching would save nothing. */
  isCheap(): boolean;
  /** Present if the source may be able to tell of its changes. Watching starts with the watch's first scan. */
  watch?(): Watch;
}

/** A source that `remote` or `archive` gives. */
export interface PublishedSource {
  /** Starts every path in results and messages. It holds no credential. */
  readonly location: string;
  /** @internal */
  openProvider(options: WalkOptions): Provider;
}

/** A shortcut past scanning. It holds no reference to whoever uses it. */
export interface Watch {
  /** False for good once watchers are refused, have missed a change or are closed. */
  readonly trusted: boolean;
  /** Whether nothing has changed since the last scan began. */
  isQuiet(): Promise<boolean>;
  /** Looks only at what has changed. */
  scanChanges(): Promise<Scan>;
  /** Looks at everything, and so finds out whether the watchers have missed a change. */
  scan(): Promise<Scan>;
  close(): void;
}
