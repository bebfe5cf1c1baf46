import type { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { logError } from "./log.ts";

/** Serves standard input and output until the input closes. The function that it returns announces a change. */
export function startStdio(factory: () => Promise<McpServer>): () => void {
  let current: McpServer | undefined;
  serveStdio(
    async () => {
      current = await factory();
      return current;
    },
    { onerror: logError },
  );
  return () => {
    if (!current?.isConnected()) return;
    current.server.sendPromptListChanged().catch(logError);
    current.server.sendResourceListChanged().catch(logError);
  };
}
