import { SkillError } from "../../errors/errors.ts";
import { digestOf } from "../../model/digest.ts";
import { hasStatus, OutageError, RemoteError } from "./faults.ts";
import { RevalidatingCache } from "./revalidating-cache.ts";
import type { Fetched, SiteClient } from "./site-client.ts";
import { BrokenIndexError, NoIndexError, type ParsedIndex, parseIndex } from "./site-index.ts";

/** An index, and the URL that its links start from. It is the same object while its bytes are. */
export interface Index extends ParsedIndex {
  url: URL;
  digest: string;
}

/** An index, with what its revalidation needs. */
interface Cached {
  index: Index;
  place: URL;
  headers: Headers;
}

const DEFAULT_LIFETIME = 60_000;

/** Caches a site's index for as long as its cache headers allow, and through an outage. */
export class IndexCache {
  /** How often the server has given or confirmed the index. */
  confirmations = 0;
  readonly #client: SiteClient;
  readonly #places: readonly URL[];
  readonly #pinned: string | undefined;
  readonly #cache: RevalidatingCache<Cached>;

  /** @param places - Where the index may be, in the order to try. */
  constructor(client: SiteClient, places: readonly URL[], pinned: string | undefined) {
    this.#client = client;
    this.#places = places;
    this.#pinned = pinned;
    this.#cache = new RevalidatingCache<Cached>({
      load: async (cached, signal) => {
        const value = await this.#find(cached, signal);
        this.confirmations++;
        return { value, lifetime: pinned ? Infinity : lifetimeOf(value.headers) };
      },
      timeout: client.limits.sourceTimeout,
      isOutage,
      isRefusal,
    });
  }

  /** The failure that the cached index is standing in for, if any. */
  get outage(): RemoteError | undefined {
    const { failure } = this.#cache;
    return isOutage(failure) ? failure : undefined;
  }

  /** The 401 or 403 that dropped the index, until the server gives one again. Nothing of the site may be served. */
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

  /** Asks the server, whatever the cache headers said. A pinned index can have nothing new. */
  async recheck(): Promise<Index> {
    return this.#pinned ? this.current() : (await this.#cache.revalidate()).index;
  }

  /** The place that had the index last is asked first. If none has it, the first one's fault is thrown. */
  async #find(cached: Cached | undefined, signal: AbortSignal | undefined): Promise<Cached> {
    let first: unknown;
    for (const place of new Set([cached?.place ?? [], this.#places].flat())) {
      const known = cached?.place === place ? cached : undefined;
      try {
        return await this.#fetch(place, known, signal);
      } catch (error) {
        // A bucket answers 403 for a file that it does not have. Where the index was, a 403 is a refusal.
        const isAbsent =
          error instanceof NoIndexError || hasStatus(error, 404, 410) || (!known && hasStatus(error, 403));
        if (!isAbsent) throw error;
        first ??= error;
      }
    }
    throw first;
  }

  async #fetch(place: URL, cached: Cached | undefined, signal: AbortSignal | undefined): Promise<Cached> {
    const conditions = cached ? conditionsOf(cached.headers) : {};
    const fetched = await this.#client.get(place, { conditions, signal });
    const index = await this.#read(fetched, cached?.index);
    // A 304 repeats only some of the headers.
    const carried = fetched.bytes || !cached ? [] : [...cached.headers].filter(([name]) => name !== "age");
    const headers = new Headers({ ...Object.fromEntries(carried), ...Object.fromEntries(fetched.headers) });
    return { index, place, headers };
  }

  async #read({ url, bytes }: Fetched, kept: Index | undefined): Promise<Index> {
    if (!bytes) return kept as Index;
    const digest = await digestOf(bytes);
    if (digest === kept?.digest && url.href === kept.url.href) return kept;
    if (this.#pinned && digest !== this.#pinned)
      throw new RemoteError(`its digest is ${digest}, not the one that is pinned`);
    const parsed = parseIndex(bytes);
    if (this.#pinned && parsed.isLegacy)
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

/** Milliseconds for which an answer is fresh, by RFC 9111. */
function lifetimeOf(headers: Headers): number {
  const control = headers.get("cache-control") ?? "";
  if (/\bno-(?:cache|store)\b/i.test(control)) return 0;
  const maxAge = /(?:^|[\s,])max-age="?(\d+)/i.exec(control)?.[1];
  if (maxAge) return 1000 * Math.max(0, Number(maxAge) - (Number(headers.get("age")) || 0));
  const expires = headers.get("expires");
  if (expires === null) return DEFAULT_LIFETIME;
  return Math.max(0, Date.parse(expires) - (Date.parse(headers.get("date") ?? "") || Date.now())) || 0;
}
