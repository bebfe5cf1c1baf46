import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { SkillError } from "@skillspool/core";
import { ZodError } from "zod";
import { Api, INPUTS, type Route } from "./api.ts";
import { sendChanges } from "./changes.ts";
import type { Settings } from "./settings.ts";

interface Reply {
  status?: number;
  type: string;
  body: string | Uint8Array;
  policy?: string;
}

const MAX_REQUEST_BYTES = 4 * 1024 * 1024;
const PAGE_FILE = /^\/(?:index\.html|icon\.svg|assets\/[\w-]+\.(?:js|css))$/;
const TYPES: Record<string, string> = {
  html: "text/html",
  js: "text/javascript",
  css: "text/css",
  svg: "image/svg+xml",
};
/** The page runs its own script alone, and loads nothing from elsewhere. */
const PAGE_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/** Whatever else is opened in a tab of its own, an SVG above all, runs nothing and loads nothing. */
const INERT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

/** Serves the page and its API on loopback, and gives the port. */
export async function serve(settings: Settings): Promise<number> {
  const { skills, port } = settings;
  const api = new Api(settings);

  async function route(request: IncomingMessage): Promise<Reply> {
    if (!isFromOwnPage(request)) return failure(403, "this server answers only its own page");
    const { pathname, searchParams } = new URL(request.url ?? "", "http://127.0.0.1");
    const name = pathname.slice("/api/".length) as Route;
    if (request.method === "POST" && pathname.startsWith("/api/") && Object.hasOwn(INPUTS, name)) {
      if (!(Number(request.headers["content-length"]) <= MAX_REQUEST_BYTES))
        return failure(413, "the text is too long");
      const input = INPUTS[name].parse(await json(request));
      return { type: "application/json", body: JSON.stringify(await api[name](input as never)) };
    }
    if (request.method !== "GET") return failure(405, "this server only reads");
    if (pathname === "/image") {
      const { mediaType, bytes } = await skills.readAsset(
        searchParams.get("name") ?? "",
        searchParams.get("path") ?? "",
      );
      return mediaType.startsWith("image/")
        ? { type: mediaType, body: bytes }
        : failure(415, "it is not an image");
    }
    const file = pathname === "/" ? "/index.html" : pathname;
    if (!PAGE_FILE.test(file)) return failure(404, "not found");
    const body = await readFile(new URL(`../web/dist${file}`, import.meta.url));
    return { type: TYPES[file.split(".").at(-1) ?? ""] ?? "", body, policy: PAGE_POLICY };
  }

  const server = createServer(async (request, response) => {
    const events =
      request.method === "GET" && isFromOwnPage(request) && /^\/events\?(.*)/.exec(request.url ?? "");
    if (events) return sendChanges(skills, new URLSearchParams(events[1]).get("name"), response);
    const { status = 200, type, body, policy = INERT_POLICY } = await route(request).catch(explain);
    response.writeHead(status, {
      "Content-Type": type,
      "Content-Security-Policy": policy,
      "Cross-Origin-Resource-Policy": "same-origin",
      "X-Content-Type-Options": "nosniff",
      "Referrer-Policy": "same-origin",
      "Cache-Control": "no-store",
    });
    response.end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

function isFromOwnPage({ headers: { host = "", origin }, socket }: IncomingMessage): boolean {
  const ownHost = ["127.0.0.1", "localhost"].some((name) => host === `${name}:${socket.localPort}`);
  return ownHost && (origin === undefined || origin === `http://${host}`);
}

function explain(error: unknown): Reply {
  if (error instanceof SkillError) return failure(400, error.message);
  if (error instanceof ZodError) return failure(400, error.issues.map(({ message }) => message).join("; "));
  if (error instanceof SyntaxError) return failure(400, "the request is not JSON");
  if ((error as NodeJS.ErrnoException).code === "ENOENT") return failure(404, "not found");
  console.error(error);
  return failure(500, "the server failed; see its terminal");
}

function failure(status: number, error: string): Reply {
  return { status, type: "application/json", body: JSON.stringify({ error }) };
}
