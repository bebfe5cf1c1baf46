import {
  CLIENT_INFO_META_KEY,
  type Implementation,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";

export const SESSION_HEADER = "mcp-session-id";
const NAME_IN_SESSION_ID = /^client:([\w.-]+):/;
/** Other user agents name a runtime, not the host: Gemini CLI's is `node`. */
const NAME_IN_USER_AGENT = /^(claude-code|opencode)\//;

/** A session id that carries the client's name and stands for no state. It grants nothing, so it is not signed. */
export function sessionIdFor(name: string): string {
  return `client:${name.slice(0, 64).replace(/[^\w.-]/g, "_")}:${crypto.randomUUID()}`;
}

/**
 * The name of the client that sent a request, if it can be known. Revision 2026-07-28 has it in each request.
 * Revision 2025-11-25 has it only in `initialize`, which over HTTP went to another server, so there headers must tell.
 */
export function clientName(server: Server, { mcpReq, http }: ServerContext): string | undefined {
  const client: Implementation | undefined =
    Object(mcpReq.envelope)[CLIENT_INFO_META_KEY] ?? server.getClientVersion();
  const headers = http?.req?.headers;
  return (
    client?.name ??
    headers?.get(SESSION_HEADER)?.match(NAME_IN_SESSION_ID)?.[1] ??
    headers?.get("user-agent")?.match(NAME_IN_USER_AGENT)?.[1]
  );
}
