import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";

export const BIN = fileURLToPath(new URL("../bin/skillspool-mcp.js", import.meta.url));

/** Starts the built command on a free loopback port. */
export async function serveHttp(args, env = {}) {
  const child = spawn(process.execPath, [BIN, "--http", "--port", "0", ...args], {
    env: { ...process.env, ...env },
  });
  const exited = once(child, "exit");
  onTestFinished(() => void child.kill("SIGKILL"));
  let log = "";
  const url = await new Promise((resolve, reject) => {
    exited.then(() => reject(new Error(log)));
    child.stderr.on("data", (chunk) => {
      log += chunk;
      const found = /http:\S+\/mcp/.exec(log);
      if (found) resolve(new URL(found[0]));
    });
  });
  return { child, exited, url, log: () => log };
}

/** Connects the official client to the built command. */
export async function connect(transportName, revision, args, spawnOptions = {}, name = "test") {
  let log = "";
  const http = transportName === "http" ? await serveHttp(args) : undefined;
  const transport = http
    ? new StreamableHTTPClientTransport(http.url)
    : new StdioClientTransport({
        command: process.execPath,
        args: [BIN, ...args],
        stderr: "pipe",
        ...spawnOptions,
      });
  transport.stderr?.on("data", (chunk) => {
    log += chunk;
  });
  const options = revision === "2026-07-28" ? { versionNegotiation: { mode: "auto" } } : {};
  const client = new Client({ name, version: "0" }, options);
  await client.connect(transport);
  onTestFinished(() => client.close());
  return { client, log: http?.log ?? (() => log) };
}
