import { createHash, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { hostHeaderValidation, originValidation, toNodeHandler } from "@modelcontextprotocol/node";
import {
  createMcpHandler,
  isInitializeRequest,
  localhostAllowedHostnames,
  type McpHttpHandler,
} from "@modelcontextprotocol/server";
import type { Skills } from "@skillspool/core";
import { SESSION_HEADER, sessionIdFor } from "../server/client-name.ts";
import { type SkillsServerOptions, serverFactory } from "../server/factory.ts";
import { Outbox } from "../server/outbox.ts";
import type { HttpSettings } from "./arguments.ts";
import { log, logError } from "./log.ts";
import { OpenResponses } from "./open-responses.ts";

const MAX_REQUEST_BYTES = 1024 * 1024;
const GRACE_MS = 5000;
/** Longer than nginx keeps an idle upstream connection, so that it is never the server that closes one in use. */
const KEEP_ALIVE_MS = 65_000;

/** Serves `/mcp` and `/health` until SIGTERM or SIGINT. The function that it returns announces a change. */
export async function startHttp(
  skills: Skills,
  options: SkillsServerOptions,
  settings: HttpSettings,
): Promise<() => void> {
  const { host, port, token } = settings;
  const limits = { maxRequestBodySize: MAX_REQUEST_BYTES, onerror: logError };
  const responses = new OpenResponses();
  const outbox = new Outbox(responses);
  const handler = createMcpHandler(serverFactory(skills, { ...options, showsPaths: false, outbox }), limits);
  const serveMcp = toNodeHandler({ fetch: (request) => answer(handler, request) }, limits);
  const address = isIPv6(host) ? `[${host}]` : host;
  const names = [...localhostAllowedHostnames(), address, ...settings.allowedHosts];
  const guards = [
    hostHeaderValidation(names),
    originValidation(names),
    ...(token ? [bearerGuard(token)] : []),
  ];

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url?.split("?", 1)[0];
    // Load balancers probe by address and without a token, so this says nothing but whether skills can be read.
    if (path === "/health") {
      const healthy = await skills
        .live()
        .snapshot()
        .then(Boolean, () => false);
      return reply(response, healthy ? 200 : 503, { status: healthy ? "ok" : "unavailable" });
    }
    if (!guards.every((guard) => guard(request, response))) return;
    if (path === "/mcp") return serveMcp(request, responses.add(response));
    reply(response, 404, { error: "not found: the MCP endpoint is /mcp" });
  }

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    route(request, response).catch((error) => {
      logError(error);
      response.destroy();
    });
  });
  await once(server.listen(port, host), "listening").catch((cause) => {
    throw new Error(`cannot listen on ${address}:${port} (${cause.code}). Choose another --port or --host.`, {
      cause,
    });
  });
  for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => stop(server));
  log(`listening on http://${address}:${(server.address() as AddressInfo).port}/mcp`);
  return () => {
    handler.notify.promptsChanged();
    handler.notify.resourcesChanged();
  };
}

/** Answers an MCP request. The answer to `initialize` gets a session id, by which any replica knows the client's name. */
async function answer(handler: McpHttpHandler, request: Request): Promise<Response> {
  // The handler reports a body that is not JSON.
  const parsedBody = await request
    .clone()
    .json()
    .catch(() => undefined);
  const response = await handler.fetch(request, { parsedBody });
  if (response.ok && isInitializeRequest(parsedBody))
    response.headers.set(SESSION_HEADER, sessionIdFor(parsedBody.params.clientInfo.name));
  return response;
}

/** Lets the requests in flight finish. Subscriptions never do, so after a while they are cut. */
function stop(server: Server): void {
  server.close();
  setInterval(() => server.closeIdleConnections(), 50).unref();
  setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
}

function bearerGuard(token: string): (request: IncomingMessage, response: ServerResponse) => boolean {
  // Digests have one length, which a comparison in constant time needs.
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  const expected = digest(token);
  return (request, response) => {
    const given = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "";
    if (timingSafeEqual(digest(given), expected)) return true;
    response.setHeader("WWW-Authenticate", "Bearer");
    reply(response, 401, {
      jsonrpc: "2.0",
      id: null,
      error: { code: -32000, message: "a valid bearer token is required" },
    });
    return false;
  };
}

function reply(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
}
