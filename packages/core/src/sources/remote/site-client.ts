import { checkBundle } from "../../errors/check-bundle.ts";
import { describeCause, SkillError } from "../../errors/errors.ts";
import { pastLimit, type ResolvedLimits } from "../../model/limits.ts";
import { LONGEST_TIMER } from "../../model/pace.ts";
import { collect } from "./collect.ts";
import { OutageError, RemoteError } from "./faults.ts";

/** Where requests may go, and what they carry. */
export interface Site {
  /** The one that gets `headers`. */
  origin: string;
  headers: Headers;
  otherOrigins: readonly string[];
  fetch: typeof fetch | undefined;
}

/** An answer with status 200 or 304. */
export interface Fetched {
  /** After redirects. */
  url: URL;
  headers: Headers;
  /** Nothing if it has not been modified. */
  bytes: Uint8Array | undefined;
}

interface RequestOptions {
  /** Headers such as `If-None-Match`. */
  conditions?: Record<string, string>;
  /** The bytes downloaded so far, for requests that share one limit. */
  spent?: { bytes: number };
  /** Ends the request before `limits.sourceTimeout` does. */
  signal?: AbortSignal | undefined;
}

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const MOST_REDIRECTS = 10;
/** A mistaken `Retry-After` must not use up the hour for which the last index serves. */
const LONGEST_RETRY_AFTER = 15 * 60_000;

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

  /** Resolves a link, and throws unless it may be fetched. */
  allowed(link: string, base: URL): URL {
    const url = URL.canParse(link, base.href) ? new URL(link, base) : undefined;
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
      throw new RemoteError("it leads to something that is no plain web address");
    if (url.origin === this.#site.origin || this.#site.otherOrigins.includes(url.origin)) return url;
    throw new RemoteError(`it leads to another origin, ${url.origin}, which is not in allowOrigins`);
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
    // A `fetch` of the user's own may not heed the signal.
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
    { conditions = {}, spent = { bytes: 0 } }: RequestOptions,
    signal: AbortSignal,
  ): Promise<Fetched> {
    const { origin, headers: own, fetch: send = fetch } = this.#site;
    for (let url = first, redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      this.#checkPause(url);
      const sent = { ...(url.origin === origin && Object.fromEntries(own)), ...conditions };
      const { status, headers, body } = await send(url.href, { headers: sent, redirect: "manual", signal });
      if (status === 200) {
        const check = (more: number): void => {
          spent.bytes += more;
          checkBundle("the download", 0, spent.bytes, this.limits);
        };
        return { url, headers, bytes: body ? await collect(body, check) : new Uint8Array() };
      }
      body?.cancel().catch(() => undefined);
      if (status === 304 && Object.keys(conditions).length > 0) return { url, headers, bytes: undefined };
      if (status === 429 || status === 503) this.#pause(url, status, headers);
      const next = REDIRECTS.has(status) ? headers.get("location") : null;
      if (next === null)
        throw new (status >= 500 || status === 408 || status === 429 ? OutageError : RemoteError)(
          `the server answered ${status}`,
          { status },
        );
      url = this.allowed(next, url);
    }
    throw new RemoteError("the server redirects without end");
  }

  #pause({ origin }: URL, status: number, headers: Headers): void {
    const delay = Math.min(retryDelayOf(headers), LONGEST_RETRY_AFTER);
    if (delay > 0) this.#paused.set(origin, { until: Date.now() + delay, status });
  }

  #checkPause({ origin }: URL): void {
    const pause = this.#paused.get(origin);
    if (!pause || Date.now() >= pause.until) return;
    const { status, until } = pause;
    const reason = `the server answered ${status}, and is not asked again before ${new Date(until).toISOString()}`;
    throw new OutageError(reason, { status });
  }
}

/** The milliseconds that `Retry-After` asks for, or `NaN`. A date is read by the server's own clock. */
function retryDelayOf(headers: Headers): number {
  const value = headers.get("retry-after") ?? "";
  if (/^\d+(?:\.\d+)?$/.test(value)) return Math.ceil(1000 * Number(value));
  return Date.parse(value) - (Date.parse(headers.get("date") ?? "") || Date.now());
}
