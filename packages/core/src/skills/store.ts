import type { Scan } from "../discovery/scan.ts";
import { InvalidSourceError } from "../errors/errors.ts";
import { Pace, repeat, sleep } from "../model/pace.ts";
import type { Source, Watcher } from "../sources/source.ts";
import { isLastScanVoid, standInFor } from "./stand-in.ts";

/** A scan that holds every edit made before `seenAt`, and took `took` ms. */
interface TimedScan {
  scan: Scan;
  seenAt: number;
  took: number;
}

/** The least time between two full scans that check on watchers. */
const CHECK_MS = 5000;
/** Scans that no request asked for are this many times their duration apart, which keeps them under 1% of a core. */
const REST_PER_SCAN = 120;
const LONGEST_REST_MS = 60_000;
/** The least time between two scans for names that were not found. */
const MISS_GAP_MS = 100;
/** An optional source that fails is retried after this long: in the background, if it took longer than that to fail. */
const RETRY_MS = 1000;

const closeWhenCollected = new FinalizationRegistry<Watcher>((watcher) => watcher.close());

/** Decides when one source is scanned, and caches its last scan. Every `Skills` that has the source shares it. */
export class Store {
  readonly source: Source;
  #last: TimedScan | undefined;
  /** What stands in for an optional source while it fails. */
  #standIn: TimedScan | undefined;
  /** How long the last two full scans took. One slow scan may only have waited behind other work. */
  #costs: number[] = [];
  #running: Promise<Scan> | undefined;
  /** The next scan. It has read nothing yet, so it serves every caller. */
  #queued: { isFull: boolean; result: Promise<Scan> } | undefined;
  /** The next and the last turn to scan for a name that was not found. */
  #nextTurn: Promise<void> | undefined;
  #lastTurnAt = 0;
  #watcher: Watcher | undefined;
  #isClosed = false;

  constructor(source: Source) {
    this.source = source;
  }

  /** Returns a scan that holds every edit made more than `maxAge` ms ago. A failed scan rejects, and is never cached. */
  async current(maxAge: number): Promise<Scan> {
    const last = this.#last;
    if (maxAge === 0) return this.#queue(true);
    if (last && isFresh(last, maxAge)) return last.scan;
    // Watching starts with the second scan, so a command that scans once never pays for it.
    if (last && !this.#running) this.#startWatching(false);
    if (!last || !this.#watcher?.isTrusted) return this.#running ?? this.#queue(true);

    const seenAt = Date.now();
    if (!(await this.#watcher.isQuiet())) return this.#queue(false);
    this.#last = { scan: (this.#last ?? last).scan, seenAt, took: 0 };
    return this.#last.scan;
  }

  /** As `current`, for an optional source: if it is missing or fails, a stand-in with a diagnostic is returned. */
  async currentOrStandIn(maxAge: number): Promise<Scan> {
    const standIn = this.#standIn;
    if (standIn && isFresh(standIn, Math.min(maxAge, RETRY_MS))) return standIn.scan;
    const seenAt = Date.now();
    const result = this.current(standIn ? 0 : maxAge).catch((error) => {
      if (this.#last && isLastScanVoid(error, this.#last.seenAt)) this.#last = undefined;
      const scan = standInFor(this.source, error, this.#last?.scan, this.#standIn?.scan);
      this.#standIn = { scan, seenAt, took: Date.now() - seenAt };
      return scan;
    });
    if (!standIn || standIn.took < RETRY_MS) return result;
    result.catch(() => undefined);
    return standIn.scan;
  }

  /** Returns the last scan. A folder that has none is scanned without a pause, and any other source returns nothing. */
  lastOrScanNow(): Scan | undefined {
    if (this.#last || this.#running || this.#queued || this.source.kind !== "folder") return this.#last?.scan;
    const seenAt = Date.now();
    try {
      this.#last = { scan: this.source.scan() as Scan, seenAt, took: Date.now() - seenAt };
    } catch (error) {
      if (!(error instanceof InvalidSourceError)) throw error;
    }
    return this.#last?.scan;
  }

  /** Resolves when the source may be scanned for a name that was not found. Callers that wait together share a scan. */
  turnToRescan(): Promise<void> {
    const gap = Math.min(RETRY_MS, Math.max(MISS_GAP_MS, 4 * this.#cost()));
    const delay = Math.min(gap, this.#lastTurnAt + gap - Date.now());
    this.#nextTurn ??= (delay > 0 ? sleep(delay) : Promise.resolve()).then(() => {
      this.#nextTurn = undefined;
      this.#lastTurnAt = Date.now();
    });
    return this.#nextTurn;
  }

  /** The `maxAge` with which a subscriber that polls every `interval` ms should ask. It starts the watchers. */
  pollAge(interval: number, maxAge: number): number {
    this.#startWatching(true);
    if (this.#watcher?.isTrusted) return interval / 2;
    // A folder is polled whatever its `maxAge`, as it is with watchers. `Infinity` would mean no calls at all.
    const least = this.source.kind === "folder" || maxAge === Infinity ? 0 : maxAge;
    return this.#rest(Math.max(least, interval / 2));
  }

  close(): void {
    this.#isClosed = true;
    this.#watcher?.close();
  }

  /** Queues a scan behind the running one. Unless `isFull`, it lists only the folders that the watcher has heard from. */
  #queue(isFull: boolean): Promise<Scan> {
    if (this.#queued) {
      this.#queued.isFull ||= isFull;
      return this.#queued.result;
    }
    const start = (): Promise<Scan> => {
      this.#queued = undefined;
      this.#running = this.#scan(queued.isFull).finally(() => {
        this.#running = undefined;
      });
      return this.#running;
    };
    const queued = { isFull, result: Promise.resolve(this.#running).then(start, start) };
    this.#queued = queued;
    return queued.result;
  }

  async #scan(isFull: boolean): Promise<Scan> {
    const seenAt = Date.now();
    const scan = await (this.#watcher?.isTrusted ? this.#watcher.scan(isFull) : this.source.scan(new Pace()));
    this.#last = { scan, seenAt, took: Date.now() - seenAt };
    this.#standIn = undefined;
    if (isFull) this.#costs = [this.#last.took, ...this.#costs.slice(0, 1)];
    return scan;
  }

  #startWatching(evenIfSmall: boolean): void {
    if (this.#watcher || this.#isClosed) return;
    this.#watcher = this.source.watch?.(evenIfSmall);
    if (!this.#watcher) return;
    closeWhenCollected.register(this, this.#watcher);
    Store.#checkWatcher(new WeakRef(this));
  }

  /** Watchers may stay silent, so a full scan runs now and then. No request waits for it, or is told if it fails. */
  static #checkWatcher(reference: WeakRef<Store>): void {
    repeat(CHECK_MS, async () => {
      const store = reference.deref();
      if (!store) return undefined;
      if (!store.#watcher?.isTrusted) return undefined;
      await store.#queue(true).catch(() => undefined);
      return store.#rest(CHECK_MS);
    });
  }

  #cost(): number {
    return this.#costs.length > 0 ? Math.min(...this.#costs) : 0;
  }

  /** The milliseconds to wait before a scan that no request asked for. */
  #rest(least: number): number {
    return Math.max(least, Math.min(LONGEST_REST_MS, REST_PER_SCAN * this.#cost()));
  }
}

/** Age counts from a scan's start. A slow scan could then never be reused, so it also lasts as long as it took. */
function isFresh({ seenAt, took }: TimedScan, maxAge: number): boolean {
  const age = Date.now() - seenAt;
  // A clock that was set back gives a negative age.
  return maxAge === Infinity || (age >= 0 && age < Math.max(maxAge, took + Math.min(took, maxAge)));
}
