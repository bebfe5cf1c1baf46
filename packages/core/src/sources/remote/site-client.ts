import { checkBundle } from "../../errors/check-bundle.ts";
import { describeCause, SkillError } from "../../errors/errors.ts";
import { pastLimit, type ResolvedLimits } from "../../model/limits.ts";
import { LONGEST_TIMER } from "../../model/pace.ts";
import { collect } from "./collect.ts";
import { OutageError, RemoteError } from "./faults.ts";

/** Where requests may go, and what they carry. */
export interface Site {
  /** The only origin that `headers` are sent to. */
  origin: string;
  headers: Headers;
  otherOrigins: readonly string[];
  fetch: typeof fetch | undefined;
}

/** A response with status 200 or 304. */
export interface Fetched {
  /** The final URL, after redirects. */
  url: URL;
  headers: Headers;
  /** The body, or `undefined` for a 304. */
  bytes: Uint8Array | undefined;
}

interface RequestOptions {
  /** Headers such as `If-None-Match`. */
  conditions?: Record<string, string>;
  /** The bytes downloaded so far, for requests that share one limit. */
  downloaded?: { bytes: number };
  /** Aborts the request before `limits.sourceTimeout` does. */
  signal?: AbortSignal | undefined;
}

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const MAX_REDIRECTS = 10;
/** A mistaken `Retry-After` must not use up the hour for which a stale index is served. */
const MAX_RETRY_AFTER = 15 * 60_000;

/** Makes the requests for one site, within the limits. */
export class SiteClient {
  readonly limits: ResolvedLimits;
  readonly #site: Site;
  /** The origins that have sent `Retry-After`. */
  readonly #paused = new Map<string, { until: number; status: number }>();

  constructor(site: Site, limits: ResolvedLimits) {
    this.#site = site;
    this.limits = limits;
  }

  /** Resolves a URL from an index or a redirect, and throws unless it may be fetched. */
  resolveAllowed(href: string, base: URL): URL {
    const url = URL.canParse(href, base.href) ? new URL(href, base) : undefined;
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
      throw new RemoteError("it leads to a URL that is not http: or https:, or that holds a credential");
    if (url.origin === this.#site.origin || this.#site.otherOrigins.includes(url.origin)) return url;
    throw new RemoteError(
      `it leads to another origin, ${url.origin}. If you trust that, give it to --allow-origin or allowOrigins`,
    );
  }

  async get(url: URL, options: RequestOptions = {}): Promise<Fetched> {
    const controller = new AbortController();
    const abort = (reason: string): void => controller.abort(new OutageError(reason));
    const timer = setTimeout(
      () =>
        abort(`the server took longer than ${pastLimit(this.limits, "sourceTimeout", "ms").slice(0, -1)}`),
      Math.min(this.limits.sourceTimeout, LONGEST_TIMER),
    );
    const onAbort = (): void => abort("the server is slow to answer");
    // A custom `fetch` may ignore the signal.
    const aborted = new Promise<never>((_, reject) =>
      controller.signal.addEventListener("abort", () => reject(controller.signal.reason)),
    );
    options.signal?.addEventListener("abort", onAbort);
    if (options.signal?.aborted) onAbort();
    try {
      return await Promise.race([aborted, this.#follow(url, options, controller.signal)]);
    } catch (cause) {
      if (cause instanceof SkillError) throw cause;
      throw new OutageError(
        `the request failed with ${describeCause(Object(cause).cause ?? cause, "a network error")}`,
        { cause },
      );
    } finally {
      clearTimeout(timer);
      options.signal?.removeEventListener("abort", onAbort);
    }
  }

  async #follow(
    first: URL,
    { conditions = {}, downloaded = { bytes: 0 } }: RequestOptions,
    signal: AbortSignal,
  ): Promise<Fetched> {
    const { origin, headers: siteHeaders, fetch: send = fetch } = this.#site;
    for (let url = first, redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      this.#checkPause(url);
      const credentials = url.origin === origin ? Object.fromEntries(siteHeaders) : {};
      const sent = { ...credentials, ...conditions };
      const { status, headers, body } = await send(url.href, { headers: sent, redirect: "manual", signal });
      if (status === 200) {
        const check = (length: number): void => {
          downloaded.bytes += length;
          checkBundle("the download", 0, downloaded.bytes, this.limits);
        };
        return { url, headers, bytes: body ? await collect(body, check) : new Uint8Array() };
      }
      body?.cancel().catch(() => undefined);
      if (status === 304 && Object.keys(conditions).length > 0) return { url, headers, bytes: undefined };
      if (status === 429 || status === 503) this.#pause(url, status, headers);
      const next = REDIRECTS.has(status) ? headers.get("location") : null;
      if (next === null) {
        const reason = `the server answered ${status}`;
        const isTransient = status >= 500 || status === 408 || status === 429;
        throw isTransient ? new OutageError(reason, { status }) : new RemoteError(reason, { status });
      }
      url = this.resolveAllowed(next, url);
    }
    throw new RemoteError("the server sent too many redirects");
  }

  #pause({ origin }: URL, status: number, headers: Headers): void {
    const delay = Math.min(retryDelayOf(headers), MAX_RETRY_AFTER);
    if (delay > 0) this.#paused.set(origin, { until: Date.now() + delay, status });
  }

  #checkPause({ origin }: URL): void {
    const pause = this.#paused.get(origin);
    if (!pause || Date.now() >= pause.until) return;
    const { status, until } = pause;
    const reason = `the server answered ${status}, and is not retried before ${new Date(until).toISOString()}`;
    throw new OutageError(reason, { status });
  }
}

/** Returns the delay in `Retry-After` in milliseconds, or `NaN`. A date is taken relative to the server's clock. */
function retryDelayOf(headers: Headers): number {
  const value = headers.get("retry-after") ?? "";
  if (/^\d+(?:\.\d+)?$/.test(value)) return Math.ceil(1000 * Number(value));
  return Date.parse(value) - (Date.parse(headers.get("date") ?? "") || Date.now());
}
