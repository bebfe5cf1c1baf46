import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Runs a command as a user would, without the settings that pnpm gives its scripts. */
export function sh(cwd, command, ...args) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(?:p?npm_|NODE_PATH$)/.test(name)),
  );
  try {
    return execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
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
