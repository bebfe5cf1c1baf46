import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";

const NO_TELEMETRY = {
  DO_NOT_TRACK: "1",
  DISABLE_TELEMETRY: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  DENO_NO_UPDATE_CHECK: "1",
};

/** It lacks the settings that pnpm and vitest give their scripts. */
function userEnvironment() {
  const own = Object.entries(process.env).filter(([name]) => !/^(?:p?npm_|NODE_PATH$|NODE_ENV$)/.test(name));
  return { ...Object.fromEntries(own), ...NO_TELEMETRY };
}

/** Runs a command as a user would. */
export function sh(cwd, command, ...args) {
  try {
    return execFileSync(command, args, { cwd, env: userEnvironment(), encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "skillspool-release-"));

/** Starts an MCP server command, and gives its answer to `initialize`. */
export function initialize(cwd, command) {
  const params = {
    protocolVersion: "2025-11-25",
    capabilities: {},
    clientInfo: { name: "test", version: "0" },
  };
  const request = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params });
  return sh(cwd, "sh", "-c", `(echo '${request}'; sleep 3) | ${command}`);
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a server on a loopback port, and waits until it answers. It gives its URL, and a function that stops it. */
export async function startServer(port, [command, ...args], options = {}) {
  const child = spawn(command, args, {
    ...options,
    env: { ...userEnvironment(), ...options.env },
    detached: true,
  });
  const exited = once(child, "exit");
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (log += chunk));
  async function stop() {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
    await exited;
  }
  onTestFinished(stop);
  const url = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(`${url}/ready`).catch(() => Promise.reject(new Error(log))), {
    timeout: 90_000,
    interval: 20,
  });
  return { url, stop, log: () => log };
}
