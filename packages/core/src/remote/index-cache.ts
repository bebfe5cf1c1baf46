import { digestOf } from "../model/digest.ts";
import { OutageError, RemoteError } from "./faults.ts";
import type { Fetched, SiteClient } from "./site-client.ts";
import { NoIndexError, type ParsedIndex, parseIndex } from "./site-index.ts";

/** An index, and the URL that its links start from. It is the same object while its bytes are. */
export interface Index extends ParsedIndex {
  url: URL;
  digest: string;
}

const DEFAULT_LIFETIME = 60_000;
const OUTAGE_GRACE = 60 * 60_000;

/** Keeps a site's index for as long as its cache headers allow, and through an outage. */
export class IndexCache {
  /** The failure that the kept index is standing in for, if any. */
  outage: OutageError | undefined;
  /** How often the server has given or confirmed the index. */
  confirmations = 0;
  readonly #client: SiteClient;
  readonly #places: readonly URL[];
  readonly #pinned: string | undefined;
  #kept: { index: Index; place: URL; headers: Headers; expires: number } | undefined;
  #nextCheck = 0;
  #checking: Promise<Index> | undefined;

  /** @param places - Where the index may be, in the order to try. */
  constructor(client: SiteClient, places: readonly URL[], pinned: string | undefined) {
    this.#client = client;
    this.#places = places;
    this.#pinned = pinned;
  }

  async current(): Promise<Index> {
    return this.#kept && Date.now() < this.#nextCheck ? this.#kept.index : this.recheck();
  }

  /** Asks the server, whatever the cache headers said. A pinned index can have nothing new. */
  async recheck(): Promise<Index> {
    if (this.#kept && this.#pinned) return this.#kept.index;
    this.#checking ??= this.#check().finally(() => {
      this.#checking = undefined;
    });
    return this.#checking;
  }

  async #check(): Promise<Index> {
    const start = Date.now();
    try {
      const index = await this.#find();
      this.outage = undefined;
      this.confirmations++;
      return index;
    } catch (error) {
      const end = Date.now();
      this.#nextCheck = 0;
      if (!(error instanceof OutageError && this.#kept && end < this.#kept.expires + OUTAGE_GRACE))
        throw error;
      this.outage = error;
      // A server that hangs must not make every request wait for it.
      this.#nextCheck = end + 2 * (end - start);
      return this.#kept.index;
    }
  }

  /** The place that had it last is asked first. If none has it, the first one's fault is given. */
  async #find(): Promise<Index> {
    let first: unknown;
    for (const place of new Set([this.#kept?.place ?? [], this.#places].flat())) {
      try {
        return await this.#fetch(place);
      } catch (error) {
        // A bucket answers 403 for a file that it does not have.
        const isAbsent =
          error instanceof NoIndexError ||
          (error instanceof RemoteError && [403, 404, 410].includes(error.status ?? 0));
        if (!isAbsent) throw error;
        first ??= error;
      }
    }
    throw first;
  }

  async #fetch(place: URL): Promise<Index> {
    const kept = this.#kept?.place === place ? this.#kept : undefined;
    const fetched = await this.#client.get(place, kept ? conditionsOf(kept.headers) : {});
    const index = await this.#read(fetched, kept?.index);
    // A 304 repeats only some of the headers.
    const carried = fetched.bytes || !kept ? [] : [...kept.headers].filter(([name]) => name !== "age");
    const headers = new Headers({ ...Object.fromEntries(carried), ...Object.fromEntries(fetched.headers) });
    this.#nextCheck = this.#pinned ? Infinity : Date.now() + lifetimeOf(headers);
    this.#kept = { index, place, headers, expires: this.#nextCheck };
    return index;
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
