import { toBase64 } from "../../model/base64.ts";
import { DIGEST } from "../../model/digest.ts";
import { decodePercents, encode } from "../../model/utf8.ts";
import type { PublishedSource } from "../source.ts";
import { IndexCache } from "./index-cache.ts";
import { SiteClient } from "./site-client.ts";
import { LEGACY_FOLDER, SITE_FOLDER } from "./site-index.ts";
import { SiteSource } from "./site-source.ts";

/** How a site is reached, and which version of it is wanted. */
export interface RemoteOptions {
  /** Sent to the site's own origin, and to no other. */
  headers?: Record<string, string> | Headers | [string, string][];
  /** Replaces the global `fetch`. It must not follow redirects. */
  fetch?: typeof fetch;
  /** Other origins that the index or a redirect may lead to, such as `https://cdn.example.com`. */
  allowOrigins?: string[];
  /** The index's digest, as `skillspool pack` prints it. It pins every skill. */
  digest?: string;
}

export const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/**
 * Returns a source for the skills of a published site. They are listed from its index, and each is fetched when it is
 * first read.
 *
 * @param site - The site, or the URL of its index. A user and password in it are sent as basic authentication.
 * @example
 * ```ts
 * const site = remote("https://skills.example.com", { headers: { authorization: `Bearer ${token}` } });
 * const skills = new Skills({ sources: ["./skills", site] });
 * ```
 */
export function remote(site: string | URL, options: RemoteOptions = {}): PublishedSource {
  const { digest, allowOrigins = [] } = options;
  if (digest !== undefined && !DIGEST.test(digest))
    throw new TypeError('digest must be "sha256:" and 64 hex digits.');
  const url = secureUrl(site, "a remote source");
  const otherOrigins = allowOrigins.map((origin) => secureUrl(origin, "each allowed origin").origin);
  const headers = toHeaders(options.headers);
  if ((url.username || url.password) && !headers.has("authorization"))
    headers.set(
      "authorization",
      `Basic ${toBase64(encode(decodePercents(`${url.username}:${url.password}`)))}`,
    );

  // The user, the password and the query must not appear in any path or message.
  const given = url.origin + url.pathname.replace(/\/+$/, "");
  const location = url.pathname.endsWith(".json") ? given.slice(0, given.lastIndexOf("/")) : given;
  const folders = [SITE_FOLDER, LEGACY_FOLDER].some((folder) => given.endsWith(`/${folder}`))
    ? [given]
    : [`${given}/${SITE_FOLDER}`, `${given}/${LEGACY_FOLDER}`];
  const indexes = location === given ? folders.map((folder) => `${folder}/index.json`) : [given];
  const indexUrls = indexes.map((index) => new URL(index + url.search));
  return {
    location,
    openSource({ limits }) {
      const client = new SiteClient(
        { origin: url.origin, headers, otherOrigins, fetch: options.fetch },
        limits,
      );
      return new SiteSource(location, client, new IndexCache(client, indexUrls, digest));
    },
  };
}

/** Parses a URL, and throws unless it is HTTPS or loopback. The error omits the URL, which may hold a credential. */
function secureUrl(given: string | URL, what: string): URL {
  const url = URL.canParse(String(given)) ? new URL(given) : undefined;
  if (url?.protocol === "https:" || (url?.protocol === "http:" && LOOPBACK.test(url.hostname))) return url;
  throw new TypeError(`${what} must be an https: URL. Plain http: is only for loopback.`);
}

function toHeaders(given: RemoteOptions["headers"]): Headers {
  try {
    return new Headers(given);
  } catch {
    // The runtime's own error would quote the value.
    throw new TypeError(
      "headers has a name or a value that HTTP does not allow, such as one with a line break.",
    );
  }
}
