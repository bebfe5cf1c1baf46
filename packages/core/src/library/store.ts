import type { SkillRecord } from "../discovery/record.ts";
import type { Scan } from "../discovery/scan.ts";
import type { Diagnostic } from "../errors/diagnostic.ts";
import type { ResolvedLimits } from "../model/limits.ts";
import type { SearchIndex } from "../search/search-index.ts";
import type { Provider, Watch } from "../sources/provider.ts";
import { repeat } from "./repeat.ts";

/** Is told that a scan found a change, or why a scan failed. `maxAge` is how rarely it wants the source scanned. */
export interface Subscriber {
  maxAge: number;
  notify(error?: unknown): void;
}

const POLL_MS = 400;
const CHECK_MS = 5000;

/** Watchers hold no reference to their store, so one that is dropped without `close` is still collected. */
const abandoned = new FinalizationRegistry<Watch>((watch) => watch.close());

/** Decides when one source is scanned, and keeps what every audience of it shares. */
export class Store {
  readonly provider: Provider;
  readonly limits: ResolvedLimits;
  /** Built by the first search. */
  index: SearchIndex<SkillRecord> | undefined;
  /** Files that listed well but could not be read whole. An edit makes a new record, and so clears its entry. */
  readonly bodyProblems = new Map<SkillRecord, Diagnostic>();

  /** The last whole scan, which showed the source as it was at `seenAt`, and came `took` ms later. */
  #last: { scan: Scan; seenAt: number; took: number } | undefined;
  #outdated = false;
  #running: Promise<Scan> | undefined;
  /** The scan that has not looked at anything yet, and so serves every caller. */
  #waiting: { everything: boolean; result: Promise<Scan> } | undefined;
  #watch: Watch | undefined;
  #closed = false;
  readonly #subscribers = new Set<Subscriber>();
  #stopPolling: (() => void) | undefined;

  constructor(provider: Provider, limits: ResolvedLimits) {
    this.provider = provider;
    this.limits = limits;
  }

  /** A scan that holds every edit made more than `maxAge` ago. A failed scan rejects, and is never reused. */
  async current(maxAge: number): Promise<Scan> {
    const last = this.#last;
    if (maxAge === 0 || this.#outdated) return this.#scanNext(true);
    if (last && isFresh(last, maxAge)) return last.scan;
    if (last && !this.#watch && !this.#running) this.#startWatching();
    if (!last || !this.#watch?.trusted) return this.#running ?? this.#scanNext(true);

    const seenAt = Date.now();
    if (!(await this.#watch.isQuiet())) return this.#scanNext(false);
    this.#last = { scan: (this.#last ?? last).scan, seenAt, took: 0 };
    return this.#last.scan;
  }

  /** Says that a file proved a scan wrong, so that the next call looks at everything. */
  outdate(scan: Scan): void {
    if (scan === this.#last?.scan) this.#outdated = true;
  }

  subscribe(subscriber: Subscriber): () => void {
    this.#subscribers.add(subscriber);
    this.#stopPolling ??= repeat(POLL_MS, () => this.#poll());
    return () => {
      this.#subscribers.delete(subscriber);
      if (this.#subscribers.size > 0) return;
      this.#stopPolling?.();
      this.#stopPolling = undefined;
    };
  }

  close(): void {
    this.#closed = true;
    this.#watch?.close();
  }

  #scanNext(everything: boolean): Promise<Scan> {
    if (this.#waiting) {
      this.#waiting.everything ||= everything;
      return this.#waiting.result;
    }
    const start = (): Promise<Scan> => {
      this.#waiting = undefined;
      this.#running = this.#scan(waiting.everything).finally(() => {
        this.#running = undefined;
      });
      return this.#running;
    };
    const waiting = { everything, result: Promise.resolve(this.#running).then(start, start) };
    this.#waiting = waiting;
    return waiting.result;
  }

  async #scan(everything: boolean): Promise<Scan> {
    const seenAt = Date.now();
    const watch = this.#watch?.trusted ? this.#watch : undefined;
    const scan = await (watch && !everything ? watch.scanChanges() : (watch ?? this.provider).scan());
    const changed = scan !== this.#last?.scan;
    this.#last = { scan, seenAt, took: Date.now() - seenAt };
    if (changed || everything) this.#outdated = false;
    if (!changed) return scan;

    for (const record of this.bodyProblems.keys())
      if (!scan.records.includes(record)) this.bodyProblems.delete(record);
    for (const subscriber of this.#subscribers) subscriber.notify();
    return scan;
  }

  /** It is not called before the second scan, so a command that scans once never pays for watchers. */
  #startWatching(): void {
    if (this.#closed || (this.provider.isCheap() && this.#subscribers.size === 0)) return;
    this.#watch = this.provider.watch?.();
    if (!this.#watch) return;
    abandoned.register(this, this.#watch);
    Store.#checkRarely(new WeakRef(this));
  }

  /** Watchers may stay silent, so all is scanned now and then. No request waits for that. */
  static #checkRarely(reference: WeakRef<Store>): void {
    const stop = repeat(CHECK_MS, async () => {
      const store = reference.deref();
      if (!(store && (await store.#check()))) stop();
    });
  }

  /** Says whether there are still watchers to check. */
  async #check(): Promise<boolean> {
    if (this.#watch?.trusted) await this.#scanNext(true).catch((error) => this.#report(error));
    return this.#watch?.trusted === true;
  }

  /** Asking watchers costs nothing, so `maxAge` holds back only the sources that must be scanned. */
  async #poll(): Promise<void> {
    const mayWatch = this.#watch ? this.#watch.trusted : this.provider.watch && !this.#closed;
    const maxAge = [...this.#subscribers].reduce((least, each) => Math.min(least, each.maxAge), Infinity);
    await this.current(mayWatch ? 1 : maxAge).catch((error) => this.#report(error));
  }

  #report(error: unknown): void {
    for (const subscriber of this.#subscribers) subscriber.notify(error);
  }
}

/** Age counts from a scan's start. A slow one could then never be reused, so it also lasts as long as it took. */
function isFresh({ seenAt, took }: { seenAt: number; took: number }, maxAge: number): boolean {
  const age = Date.now() - seenAt;
  // A clock that was set back gives a negative age.
  return maxAge === Infinity || (age >= 0 && age < Math.max(maxAge, took + Math.min(took, maxAge)));
}
