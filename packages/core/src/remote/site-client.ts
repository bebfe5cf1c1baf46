import { checkBundle } from "../errors/check-bundle.ts";
import { describeCause, SkillError } from "../errors/errors.ts";
import { pastLimit, type ResolvedLimits } from "../model/limits.ts";
import { LONGEST_TIMER } from "../model/pace.ts";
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

type Spent = { bytes: number };

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const MOST_REDIRECTS = 10;

/** Makes the requests for one site, within the limits. */
export class SiteClient {
  readonly limits: ResolvedLimits;
  readonly #site: Site;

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

  /**
   * @param conditions - Headers such as `If-None-Match`.
   * @param spent - The bytes downloaded so far, for requests that share one limit.
   */
  async get(
    url: URL,
    conditions: Record<string, string> = {},
    spent: Spent = { bytes: 0 },
  ): Promise<Fetched> {
    const controller = new AbortController();
    const late = new OutageError(
      `the server took longer than ${pastLimit(this.limits, "sourceTimeout", "ms").slice(0, -1)}`,
    );
    const timer = setTimeout(
      () => controller.abort(late),
      Math.min(this.limits.sourceTimeout, LONGEST_TIMER),
    );
    // A `fetch` of the user's own may not heed the signal.
    const aborted = new Promise<never>((_, reject) =>
      controller.signal.addEventListener("abort", () => reject(late)),
    );
    try {
      return await Promise.race([aborted, this.#follow(url, conditions, spent, controller.signal)]);
    } catch (cause) {
      if (cause instanceof SkillError) throw cause;
      throw new OutageError(
        `the request failed with ${describeCause(Object(cause).cause ?? cause, "a network error")}`,
        { cause },
      );
    } finally {
      clearTimeout(timer);
    }
  }

  async #follow(
    first: URL,
    conditions: Record<string, string>,
    spent: Spent,
    signal: AbortSignal,
  ): Promise<Fetched> {
    const { origin, headers: own, fetch: send = fetch } = this.#site;
    for (let url = first, redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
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
}
