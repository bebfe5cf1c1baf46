import { SkillError } from "../../errors/errors.ts";
import { digestOf } from "../../model/digest.ts";
import { hasStatus, OutageError, RemoteError } from "./faults.ts";
import { RevalidatingCache } from "./revalidating-cache.ts";
import type { Fetched, SiteClient } from "./site-client.ts";
import { BrokenIndexError, NoIndexError, type ParsedIndex, parseIndex } from "./site-index.ts";

/** An index, and the base URL of its entries. It stays the same object until its bytes or its URL change. */
export interface Index extends ParsedIndex {
  url: URL;
  digest: string;
}

/** An index, with what its revalidation needs. */
interface Cached {
  index: Index;
  /** The URL that was requested, before redirects. */
  url: URL;
  headers: Headers;
}

const DEFAULT_LIFETIME = 60_000;

/** Caches a site's index for as long as its cache headers allow, and through an outage. */
export class IndexCache {
  /** How many times the index has been fetched or revalidated. */
  loadCount = 0;
  readonly #client: SiteClient;
  readonly #urls: readonly URL[];
  readonly #pinnedDigest: string | undefined;
  readonly #cache: RevalidatingCache<Cached>;

  /** @param urls - Where the index may be, in the order to try. */
  constructor(client: SiteClient, urls: readonly URL[], pinnedDigest: string | undefined) {
    this.#client = client;
    this.#urls = urls;
    this.#pinnedDigest = pinnedDigest;
    this.#cache = new RevalidatingCache<Cached>({
      load: async (cached, signal) => {
        const value = await this.#find(cached, signal);
        this.loadCount++;
        return { value, lifetime: pinnedDigest ? Infinity : lifetimeOf(value.headers) };
      },
      timeout: client.limits.sourceTimeout,
      isOutage,
      isRefusal,
    });
  }

  /** The outage because of which a stale index is served, if any. */
  get outage(): RemoteError | undefined {
    const { failure } = this.#cache;
    return isOutage(failure) ? failure : undefined;
  }

  /** The 401 or 403 that dropped the index, until a fetch succeeds. Meanwhile none of the site's skills may be served. */
  get refusal(): unknown {
    return this.#cache.refusal;
  }

  async current(): Promise<Index> {
    try {
      return (await this.#cache.get()).index;
    } catch (cause) {
      const expired = this.#cache.isExpired || this.refusal !== undefined;
      if (!expired || isRefusal(cause) || !(cause instanceof SkillError)) throw cause;
      const status = cause instanceof RemoteError ? cause.status : undefined;
      throw new RemoteError(cause.message, { cause, status, expired });
    }
  }

  /** Revalidates the index even if it is fresh, unless it is pinned and so cannot change. */
  async revalidate(): Promise<Index> {
    return this.#pinnedDigest ? this.current() : (await this.#cache.revalidate()).index;
  }

  /** Tries each URL, starting with the one that last had the index. If none has it, the first error is thrown. */
  async #find(cached: Cached | undefined, signal: AbortSignal | undefined): Promise<Cached> {
    let firstError: unknown;
    for (const url of new Set(cached ? [cached.url, ...this.#urls] : this.#urls)) {
      const cachedHere = cached?.url === url ? cached : undefined;
      try {
        return await this.#fetch(url, cachedHere, signal);
      } catch (error) {
        // A bucket answers 403 for a file that it does not have. At the URL that had the index, a 403 is a refusal.
        const isAbsent =
          error instanceof NoIndexError ||
          hasStatus(error, 404, 410) ||
          (!cachedHere && hasStatus(error, 403));
        if (!isAbsent) throw error;
        firstError ??= error;
      }
    }
    throw firstError;
  }

  async #fetch(url: URL, cached: Cached | undefined, signal: AbortSignal | undefined): Promise<Cached> {
    const conditions = cached ? conditionsOf(cached.headers) : {};
    const fetched = await this.#client.get(url, { conditions, signal });
    const index = await this.#read(fetched, cached?.index);
    // A 304 repeats only some of the headers.
    const carried = fetched.bytes || !cached ? [] : [...cached.headers].filter(([name]) => name !== "age");
    const headers = new Headers({ ...Object.fromEntries(carried), ...Object.fromEntries(fetched.headers) });
    return { index, url, headers };
  }

  async #read({ url, bytes }: Fetched, cached: Index | undefined): Promise<Index> {
    if (!bytes) return cached as Index;
    const digest = await digestOf(bytes);
    if (digest === cached?.digest && url.href === cached.url.href) return cached;
    if (this.#pinnedDigest && digest !== this.#pinnedDigest)
      throw new RemoteError(`its digest is ${digest}, not the one that is pinned`);
    const parsed = parseIndex(bytes);
    if (this.#pinnedDigest && parsed.isLegacy)
      throw new RemoteError("it is a legacy index, whose digest pins no skill");
    return { ...parsed, url, digest };
  }
}

/** A deploy that is under way, or a host's error page, looks like a missing or broken index. */
function isOutage(error: unknown): error is RemoteError {
  return error instanceof OutageError || error instanceof BrokenIndexError || hasStatus(error, 404, 410);
}

function isRefusal(error: unknown): boolean {
  return hasStatus(error, 401, 403);
}

function conditionsOf(headers: Headers): Record<string, string> {
  const [tag, date] = [headers.get("etag"), headers.get("last-modified")];
  if (tag) return { "if-none-match": tag };
  return date ? { "if-modified-since": date } : {};
}

/** Returns the milliseconds for which a response is fresh, by RFC 9111. */
function lifetimeOf(headers: Headers): number {
  const control = headers.get("cache-control") ?? "";
  if (/\bno-(?:cache|store)\b/i.test(control)) return 0;
  const maxAge = /(?:^|[\s,])max-age="?(\d+)/i.exec(control)?.[1];
  if (maxAge) return 1000 * Math.max(0, Number(maxAge) - (Number(headers.get("age")) || 0));
  const expires = headers.get("expires");
  if (expires === null) return DEFAULT_LIFETIME;
  return Math.max(0, Date.parse(expires) - (Date.parse(headers.get("date") ?? "") || Date.now())) || 0;
}
