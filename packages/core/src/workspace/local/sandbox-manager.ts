import { dirname, join } from "node:path";
import type { SandboxManager } from "@anthropic-ai/sandbox-runtime";
import { SkillError } from "../../errors/errors.ts";
import { findProgram } from "./programs.ts";

// The manager of Anthropic's package is one for the whole process. Its proxy keeps the process alive, so it is started
// for the first command and reset after the last.

const PACKAGE = "@anthropic-ai/sandbox-runtime";
const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** The package's manager, while it is initialised. */
export interface Runtime {
  manager: typeof SandboxManager;
  /** What the package itself must read inside the sandbox. */
  readable: string[];
}

let runtime: Runtime | undefined;
let users = 0;
let lastChange: Promise<unknown> = Promise.resolve();

/** Returns the initialised manager. Each call that succeeds needs one call to `releaseRuntime`. */
export function acquireRuntime(): Promise<Runtime> {
  return afterLastChange(async () => {
    runtime ??= await start();
    users++;
    return runtime;
  });
}

export function releaseRuntime(): Promise<void> {
  return afterLastChange(async () => {
    users--;
    if (users > 0) return;
    await runtime?.manager.reset();
    runtime = undefined;
    for (const signal of SIGNALS) process.off(signal, resetAndDie);
  });
}

function afterLastChange<T>(change: () => Promise<T>): Promise<T> {
  const result = lastChange.then(change);
  lastChange = result.catch(() => {});
  return result;
}

async function start(): Promise<Runtime> {
  const { manager, folder } = load();
  if (manager.getProxyPort() !== undefined) {
    const message = `this process has initialised ${PACKAGE} itself, and commands would get its allowed domains. Call SandboxManager.reset() first, or write a runner of your own.`;
    throw new SkillError("no-sandbox", message);
  }
  const [bwrapPath, socatPath, ripgrep] = ["bwrap", "socat", "rg"].map((name) => findProgram(name));
  try {
    await manager.initialize({
      // Domains given here would be open to every workspace.
      network: { allowedDomains: [], deniedDomains: [] },
      filesystem: { denyRead: [], allowWrite: [], denyWrite: [], allowGitConfig: true },
      // A deeper search would find names such as `.vscode` in workspaces, and mount paths that commands control.
      mandatoryDenySearchDepth: 1,
      ripgrep: { command: ripgrep ?? "rg" },
      bwrapPath,
      socatPath,
    });
  } catch (cause) {
    const fix = "On Linux it needs three programs: apt install bubblewrap socat ripgrep.";
    const message = `${PACKAGE} cannot start, so nothing was run (${Object(cause).message}). ${fix}`;
    throw new SkillError("no-sandbox", message, { cause });
  }
  for (const signal of SIGNALS) {
    // The package's own listener resets it and leaves the process running, so Ctrl-C would not end the application.
    const packages = process.listeners(signal).filter(isPackageListener);
    for (const listener of packages) process.off(signal, listener);
    process.prependOnceListener(signal, resetAndDie);
  }
  const readable = [join(folder, "vendor"), socatPath, manager.getLinuxHttpSocketPath()];
  return { manager, readable: readable.filter((path) => path !== undefined) };
}

/** The application may add listeners while the package starts, so the package's is known by its text. */
function isPackageListener(listener: unknown): boolean {
  return String(listener).includes("Cleanup failed in registerCleanup");
}

/** Stops the proxy before a signal ends the process. An application that listens for the signal decides for itself. */
function resetAndDie(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 0) return;
  const die = (): boolean => process.kill(process.pid, signal);
  Promise.resolve(runtime?.manager.reset()).then(die, die);
}

/** Bundlers cannot follow this `require`, so they neither fail without the package nor part it from its programs. */
function load(): { manager: typeof SandboxManager; folder: string } {
  try {
    // A CommonJS bundle has no `import.meta.url`.
    const from = import.meta.url ?? join(process.cwd(), "index.js");
    const requireHere = process.getBuiltinModule("node:module").createRequire(from);
    const entry = requireHere.resolve(PACKAGE);
    return { manager: requireHere(entry).SandboxManager, folder: dirname(dirname(entry)) };
  } catch (cause) {
    const message = `sandboxRuntime() cannot load ${PACKAGE}, so nothing was run. Install it: npm install ${PACKAGE}@0.0.84.`;
    throw new SkillError("no-sandbox", message, { cause });
  }
}
