import type { ScriptRunner } from "../model/script.ts";

/** A runner that isolates nothing: a script can do all that this process can. Use it only inside a sandbox of your own. */
export function unsandboxed(): ScriptRunner {
  return { isolate: ({ command }) => ({ command }) };
}
