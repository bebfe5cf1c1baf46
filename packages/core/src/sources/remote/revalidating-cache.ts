import { LONGEST_TIMER } from "../../model/pace.ts";

/** Where a cached value comes from, and what its failures mean. */
export interface Origin<T> {
  /**
   * Loads or confirms the value, and returns the milliseconds for which it is fresh. `signal` aborts a background
   * load that has taken too long, which must then reject with an outage.
   */
  load(cached: T | undefined, signal: AbortSignal | undefined): Promise<{ value: T; lifetime: number }>;
  /** The milliseconds after which `load` times out by itself. */
  timeout: number;
  /** Whether an error is transient, so that the stale value may be served. */
  isOutage(error: unknown): boolean;
  /** Whether an error withdraws access, so that the cached value must be dropped. */
  isRefusal(error: unknown): boolean;
}

interface Attempt {
  started: number;
  /** When the attempt is aborted. It is `Infinity` if callers must wait, because nothing is cached. */
  deadline: number;
  /** Resolves when the attempt ends, even if it fails. */
  done: Promise<void>;
}

/** How long callers wait for a revalidation. It is under a second, to leave a request time for its own work. */
const MAX_WAIT = 900;
const STALE_IF_ERROR = 60 * 60_000;
const MAX_BACKOFF = 60_000;
/** No web API lets a process exit with a request open, so a load in the background starts with this short limit. */
const BACKGROUND_TIMEOUT = 5000;

/** One cached value, revalidated in the background once it is stale. In an outage, it is served stale for an hour. */
export class RevalidatingCache<T> {
  /** The error that dropped the value, until a load succeeds. */
  refusal: unknown;
  readonly #origin: Origin<T>;
  #cached: { value: T; expires: number } | undefined;
  #failure: { error: unknown; wasSlow: boolean; retryAt: number } | undefined;
  #attempt: Attempt | undefined;
  #lastDuration = 0;

  constructor(origin: Origin<T>) {
    this.#origin = origin;
  }

  /** The error of the last load, if it failed. */
  get failure(): unknown {
    return this.#failure?.error;
  }

  /** Whether the cached value is too stale to serve even in an outage. */
  get isExpired(): boolean {
    return this.#cached !== undefined && Date.now() >= this.#cached.expires + STALE_IF_ERROR;
  }

  async get(): Promise<T> {
    if (this.#cached && !this.#failure && Date.now() < this.#cached.expires) return this.#cached.value;
    return this.revalidate();
  }

  /** Loads from the origin even if the value is fresh. Callers share one load, and one second of waiting for it. */
  async revalidate(): Promise<T> {
    if (Date.now() >= (this.#failure?.retryAt ?? 0)) {
      // A Worker cancels what a finished request has left running, so an overdue attempt may never settle.
      if (!this.#attempt || Date.now() > this.#attempt.deadline + MAX_WAIT) this.#attempt = this.#start();
      const { started, deadline, done } = this.#attempt;
      await waitUntil(this.#canAnswerFromCache() ? started + MAX_WAIT : deadline, done);
    }
    const failure = this.#failure;
    if (this.#cached && !this.isExpired && (!failure || this.#origin.isOutage(failure.error)))
      return this.#cached.value;
    if (failure) throw failure.error;
    // The value expired while this call waited.
    return this.revalidate();
  }

  /** Whether callers need not wait for a load. A slow failure counts, or an origin that hangs would block every caller. */
  #canAnswerFromCache(): boolean {
    return (this.#cached !== undefined && !this.isExpired) || this.#failure?.wasSlow === true;
  }

  #start(): Attempt {
    const started = Date.now();
    // The limit grows with each load that it aborts, so that a slow origin still gets through.
    const limit = Math.min(Math.max(BACKGROUND_TIMEOUT, 2 * this.#lastDuration), LONGEST_TIMER);
    const signal = this.#canAnswerFromCache() ? AbortSignal.timeout(limit) : undefined;
    const load = this.#origin.load(this.#cached?.value, signal);
    const done = Promise.allSettled([load]).then(([result]) => {
      // A newer attempt has replaced this overdue one.
      if (this.#attempt !== attempt) return;
      this.#attempt = undefined;
      this.#lastDuration = Date.now() - started;
      if (result.status === "fulfilled") this.#store(result.value.value, result.value.lifetime);
      else this.#fail(result.reason);
    });
    const attempt: Attempt = { started, deadline: signal ? started + limit : Infinity, done };
    return attempt;
  }

  #store(value: T, lifetime: number): void {
    this.#cached = { value, expires: Date.now() + lifetime };
    this.#failure = undefined;
    this.refusal = undefined;
  }

  #fail(error: unknown): void {
    // A timer may fire a little before the clock says that it is due.
    const wasSlow = this.#lastDuration >= Math.min(MAX_WAIT, 0.9 * this.#origin.timeout);
    const backoff = Math.min(2 * this.#lastDuration, MAX_BACKOFF);
    this.#failure = { error, wasSlow, retryAt: wasSlow ? Date.now() + backoff : 0 };
    if (!this.#origin.isRefusal(error)) return;
    this.#cached = undefined;
    this.refusal = error;
  }
}

/** Waits for `done`, but not past `time`. */
async function waitUntil(time: number, done: Promise<void>): Promise<void> {
  if (time === Infinity) return done;
  if (time < Date.now()) return;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise((resolve) => {
    timer = setTimeout(resolve, time - Date.now());
  });
  await Promise.race([done, timeout]);
  clearTimeout(timer);
}
