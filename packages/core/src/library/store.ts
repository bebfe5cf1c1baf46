import type { Scan } from "../discovery/scan.ts";
import { InvalidSourceError } from "../errors/errors.ts";
import type { ResolvedLimits } from "../model/limits.ts";
import { Pace } from "../model/pace.ts";
import type { Provider, Watch } from "../sources/provider.ts";
import { Bodies } from "./bodies.ts";
import { repeat } from "./repeat.ts";

/** Neither of its functions may throw. */
export interface Subscriber {
  /** How rarely it wants the source scanned. */
  maxAge: number;
  /** Is called after a scan that found a change, or that ended a failure. */
  onChange(): void;
  onFailure(error: unknown): void;
}

/** What a scan looks at: all of the source, or only what the watchers have reported. */
type Reach = "everything" | "changes";

const POLL_MS = 400;
const CHECK_MS = 5000;
/** Background scans rest this many times as long as they take, which keeps them under 2% of a core, up to a minute. */
const REST_PER_SCAN = 120;
const LONGEST_REST = 60_000;
const OUTAGE_GRACE_MS = 60 * 60_000;
const SLOW_FAILURE_MS = 1000;

const NO_SKILLS: Scan = { records: [], diagnostics: [] };

/** Watchers hold no reference to their store, so one that is dropped without `close` is still collected. */
const abandoned = new FinalizationRegistry<Watch>((watch) => watch.close());

/** Decides when one source is scanned, and keeps what every audience of it shares. */
export class Store {
  readonly provider: Provider;
  readonly limits: ResolvedLimits;
  readonly bodies: Bodies;
  /** Counts the times that a file has proved a scan wrong. */
  surprises = 0;

  /** The last whole scan, which showed the source as it was at `seenAt`, and came `took` ms later. */
  #last: { scan: Scan; seenAt: number; took: number } | undefined;
  #lastGood: { scan: Scan; seenAt: number } | undefined;
  /** How long the last two scans of everything took. */
  #costs: number[] = [];
  /** What stands in for an optional source while it fails. */
  #outage: { scan: Scan; isSlow: boolean } | undefined;
  #outdated = false;
  #failing = false;
  #running: Promise<Scan> | undefined;
  /** The scan that has not looked at anything yet, and so serves every caller. */
  #waiting: { reach: Reach; result: Promise<Scan> } | undefined;
  #watch: Watch | undefined;
  #closed = false;
  readonly #subscribers = new Set<Subscriber>();
  #stopPolling: (() => void) | undefined;

  constructor(provider: Provider, limits: ResolvedLimits) {
    this.provider = provider;
    this.limits = limits;
    this.bodies = new Bodies(limits, provider.hasCostlyBodies === true);
  }

  /** A scan that holds every edit made more than `maxAge` ago. A failed scan rejects, and is never reused. */
  async current(maxAge: number): Promise<Scan> {
    const last = this.#last;
    if (maxAge === 0 || this.#outdated) return this.#scanNext("everything");
    if (last && isFresh(last, maxAge)) return last.scan;
    if (last && !this.#watch && !this.#running) this.#startWatching();
    // Without watchers only a scan can tell, and one that is under way will do.
    if (!last || !this.#watch?.trusted) return this.#running ?? this.#scanNext("everything");

    // Watchers that have heard nothing make the last scan as good as new.
    const seenAt = Date.now();
    if (!(await this.#watch.isQuiet())) return this.#scanNext("changes");
    this.#last = { scan: (this.#last ?? last).scan, seenAt, took: 0 };
    return this.#last.scan;
  }

  /** As `current`, but a source that fails has a diagnostic, and the skills of its last good scan for up to an hour. */
  async currentOrLastGood(maxAge: number): Promise<Scan> {
    const startedAt = Date.now();
    const result = this.current(maxAge)
      .then((scan) => (scan.refusal ? Promise.reject(scan.refusal) : scan))
      .catch((error) => this.#standIn(error, Date.now() - startedAt > SLOW_FAILURE_MS));
    if (!this.#outage?.isSlow) return result;
    // A source that hangs is retried in the background, so that it does not stall the sources beside it.
    result.catch(() => undefined);
    return this.#outage.scan;
  }

  #standIn(error: unknown, isSlow: boolean): Scan {
    if (!(error instanceof InvalidSourceError)) throw error;
    const { status, expired } = Object(error.cause);
    const good = this.#lastGood;
    const isUsable =
      good && Date.now() - good.seenAt < OUTAGE_GRACE_MS && !expired && status !== 401 && status !== 403;
    if (!isUsable) this.#lastGood = undefined;
    const { records, diagnostics } = isUsable ? good.scan : NO_SKILLS;
    const message = `${error.message} ${isUsable ? "Its last skills are used for up to an hour." : "It has no skills meanwhile."}`;
    const last = this.#outage?.scan;
    const problem = { severity: "warning" as const, code: "source-failed", message, path: error.path ?? "" };
    const isSame = last?.records === records && last.diagnostics.at(-1)?.message === message;
    this.#outage = { scan: isSame ? last : { records, diagnostics: [...diagnostics, problem] }, isSlow };
    return this.#outage.scan;
  }

  /** The last scan. A source that has none is scanned without pausing, which returns nothing if it is asynchronous. */
  scanAtOnce(): Scan | undefined {
    if (this.#last || this.#running || this.#waiting || !this.provider.isFolder) return this.#last?.scan;
    const seenAt = Date.now();
    try {
      this.#last = { scan: this.provider.scan() as Scan, seenAt, took: Date.now() - seenAt };
    } catch (error) {
      if (!(error instanceof InvalidSourceError)) throw error;
    }
    return this.#last?.scan;
  }

  /** Says that a file proved a scan wrong, so that the next call looks at everything. */
  outdate(scan: Scan): void {
    this.surprises++;
    if (scan === this.#last?.scan) this.#outdated = true;
  }

  subscribe(subscriber: Subscriber): () => void {
    this.#subscribers.add(subscriber);
    this.#stopPolling ??= repeat(
      () => (this.#mayWatch() ? POLL_MS : this.#restAfterScan(POLL_MS)),
      () => this.#poll(),
    );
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

  #scanNext(reach: Reach): Promise<Scan> {
    if (this.#waiting) {
      if (reach === "everything") this.#waiting.reach = reach;
      return this.#waiting.result;
    }
    const start = (): Promise<Scan> => {
      this.#waiting = undefined;
      this.#running = this.#scan(waiting.reach).finally(() => {
        this.#running = undefined;
      });
      return this.#running;
    };
    const waiting = { reach, result: Promise.resolve(this.#running).then(start, start) };
    this.#waiting = waiting;
    return waiting.result;
  }

  async #scan(reach: Reach): Promise<Scan> {
    const seenAt = Date.now();
    const watch = this.#watch?.trusted ? this.#watch : undefined;
    const scan = await (watch && reach === "changes"
      ? watch.scanChanges()
      : (watch ?? this.provider).scan(new Pace()));
    this.#outage = undefined;
    const changed = scan !== this.#last?.scan;
    this.#last = { scan, seenAt, took: Date.now() - seenAt };
    if (!scan.refusal) this.#lastGood = this.#last;
    if (changed || reach === "everything") this.#outdated = false;
    if (reach === "everything") this.#costs = [this.#last.took, ...this.#costs.slice(0, 1)];
    if (!changed && !this.#failing) return scan;

    this.#failing = false;
    this.bodies.keepOnly(scan);
    for (const subscriber of this.#subscribers) subscriber.onChange();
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
    const rest = (): number => {
      const store = reference.deref();
      return store ? store.#restAfterScan(CHECK_MS) : CHECK_MS;
    };
    const stop = repeat(rest, async () => {
      const store = reference.deref();
      if (!(store && (await store.#check()))) stop();
    });
  }

  /** Says whether there are still watchers to check. */
  async #check(): Promise<boolean> {
    if (this.#watch?.trusted) await this.#scanNext("everything").catch((error) => this.#report(error));
    return this.#watch?.trusted === true;
  }

  /** A folder is polled whatever its `maxAge`, as it would be with watchers. `Infinity` would mean no calls at all. */
  async #poll(): Promise<void> {
    const maxAge = [...this.#subscribers].reduce((least, each) => Math.min(least, each.maxAge), Infinity);
    const isHeldBack = !this.provider.isFolder && maxAge !== Infinity;
    await this.current(isHeldBack ? maxAge : POLL_MS / 2).catch((error) => this.#report(error));
  }

  #mayWatch(): boolean {
    return this.#watch ? this.#watch.trusted : this.provider.watch !== undefined && !this.#closed;
  }

  /** One slow scan may only have waited behind other work, so the quicker of two counts. */
  #restAfterScan(least: number): number {
    const cost = this.#costs.length > 0 ? Math.min(...this.#costs) : 0;
    return Math.max(least, Math.min(LONGEST_REST, REST_PER_SCAN * cost));
  }

  #report(error: unknown): void {
    this.#failing = true;
    for (const subscriber of this.#subscribers) subscriber.onFailure(error);
  }
}

/** Age counts from a scan's start. A slow one could then never be reused, so it also lasts as long as it took. */
function isFresh({ seenAt, took }: { seenAt: number; took: number }, maxAge: number): boolean {
  const age = Date.now() - seenAt;
  // A clock that was set back gives a negative age.
  return maxAge === Infinity || (age >= 0 && age < Math.max(maxAge, took + Math.min(took, maxAge)));
}
