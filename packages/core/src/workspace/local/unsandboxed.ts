import type { ScriptRunner } from "./runner.ts";

/** A runner that isolates and limits nothing: a command can do all that this process can. Use it only inside a sandbox of your own. */
export function unsandboxed(): ScriptRunner {
  return { isolate: ({ command }) => ({ command }), description: "The network is that of the machine." };
}
