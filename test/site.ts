import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export const INDEX = "/.well-known/agent-skills/index.json";

/** Serves a folder on loopback, with no caching, and notes each answer. `site.intercept` may answer in its place. */
export async function serveFolder(root, headers = { "cache-control": "no-cache" }) {
  const site = { log: [], requests: [], intercept: undefined };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    site.requests.push(request);
    if (site.intercept?.(pathname, response)) return;
    const path = join(root, decodeURIComponent(pathname));
    const body = existsSync(path) ? readFileSync(path) : undefined;
    const etag = `"${body?.toString("base64url").slice(-200)}${body?.length}${body?.reduce((sum, byte) => (sum * 31 + byte) | 0, 0)}"`;
    const status = body ? (request.headers["if-none-match"] === etag ? 304 : 200) : 404;
    site.log.push(`${status} ${pathname.endsWith("index.json") ? "index" : "skill"}`);
    response.writeHead(status, { etag, ...headers }).end(status === 200 ? body : undefined);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.stop = () => server.close().closeAllConnections();
  onTestFinished(site.stop);
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}` });
}
