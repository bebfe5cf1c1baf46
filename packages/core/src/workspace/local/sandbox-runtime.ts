import { execFile } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import type { SandboxRuntimeConfig } from "@anthropic-ai/sandbox-runtime";
import { SkillError } from "../../errors/errors.ts";
import { holds, realPlace } from "../../node/real-place.ts";
import { quote } from "../open-workspace.ts";
import { WRITABLE_FOLDERS } from "./private-folder.ts";
import { limiter, SYSTEM_FOLDERS } from "./programs.ts";
import type { ScriptJob, ScriptRunner } from "./runner.ts";
import { acquireRuntime, releaseRuntime } from "./sandbox-manager.ts";

/** What a command may reach of the network. */
export interface SandboxRuntimeOptions {
  /** Hosts such as `example.com`, `*.example.com` or `example.com:8443`. By default there are none. */
  allowedDomains?: string[];
}

const isLinux = process.platform === "linux";
/** The folders in `/` that programs need. The others are hidden, and with them the workspaces of any process. */
const SYSTEM_ROOTS = isLinux
  ? /^\/(?:usr|s?bin|lib\w*|etc|nix|dev|proc|sys)$/
  : /^\/(?:usr|s?bin|etc|nix|dev|opt|var|tmp|private|System|Library|Applications)$/;
/** Folders below those that hold programs too, and so stay readable even if the application or a workspace lies in one. */
const PROGRAM_FOLDERS = /^\/(?:usr(?:\/local)?(?:\/(?:s?bin|lib\w*|share))?|opt\/homebrew|private\/var)?$/;
/** The package lets every sandbox write here. */
const SHARED_TMP = "/tmp/claude";
const READ_ONLY_PARTS = ["bin", ".gitignore", "package.json"];
const LOOPBACK = ["localhost", "127.0.0.1", "::1"];

/**
 * A runner for macOS and Linux that can open some hosts to commands. It needs the package
 * `@anthropic-ai/sandbox-runtime`, and refuses to run as root.
 *
 * @example
 * ```ts
 * const runner = sandboxRuntime({ allowedDomains: ["example.com"] });
 * const workspace = localWorkspace("./work", { runner });
 * ```
 */
export function sandboxRuntime(options: SandboxRuntimeOptions = {}): ScriptRunner {
  const { allowedDomains: given = [] } = options;
  if (!Array.isArray(given) || given.some((domain) => typeof domain !== "string"))
    throw new TypeError('allowedDomains must be a list of hosts, such as ["example.com"].');
  const allowedDomains = [...given];
  const network =
    allowedDomains.length > 0
      ? `The network reaches only these hosts, through the proxy in HTTPS_PROXY: ${allowedDomains.join(", ")}.`
      : "There is no network, so nothing can be downloaded or installed.";
  let hasWorked = false;

  return {
    description: `${network} Put temporary files in $TMPDIR, since /tmp does not keep them.`,
    async isolate(job) {
      checkHost();
      const { manager, readable } = await acquireRuntime();
      // The id is a secret: whoever shows it to the proxy gets these domains.
      const commandId = crypto.randomUUID();
      async function cleanUp(): Promise<void> {
        manager.unregisterCommandNetworkLists(commandId);
        await releaseRuntime();
      }
      try {
        manager.registerCommandNetworkLists(commandId, { allowedDomains });
        const config = { filesystem: filesystemFor(job, readable) };
        // The job travels in a variable. So its own variables apply only inside the sandbox, and it is quoted only once.
        const wrapped = await manager.wrapWithSandbox(
          'eval "$SKILLSPOOL_JOB"',
          "/bin/bash",
          config,
          undefined,
          {
            commandId,
          },
        );
        if (!hasWorked) await tryOut(wrapped);
        hasWorked = true;
        // Bubblewrap dies with its parent, which must be the application and not a shell.
        const command = ["/bin/sh", "-c", isLinux ? `exec ${wrapped}` : wrapped];
        return { command, env: outerEnv(script(job, allowedDomains)), cleanUp };
      } catch (cause) {
        await cleanUp();
        const reason = String(Object(cause).stderr || Object(cause).message).trim();
        const message = `sandboxRuntime() cannot make a sandbox, so nothing was run: ${reason}`;
        throw new SkillError("no-sandbox", message, { cause });
      }
    },
  };
}

function checkHost(): void {
  if (!isLinux && process.platform !== "darwin")
    throw new SkillError("no-sandbox", "sandboxRuntime() needs macOS or Linux. On Windows, use WSL 2.");
  if (process.getuid?.() === 0 || process.geteuid?.() === 0) {
    const fix = "Run the application as another user, or use bubblewrap().";
    throw new SkillError(
      "no-sandbox",
      `sandboxRuntime() would run commands as root, so nothing was run. ${fix}`,
    );
  }
}

/** A sandbox that cannot be made fails as a command would, so it is tried once on its own. */
async function tryOut(wrapped: string): Promise<void> {
  await promisify(execFile)("/bin/sh", ["-c", wrapped], { env: outerEnv(":"), cwd: "/" });
}

function outerEnv(job: string): Record<string, string> {
  return { PATH: SYSTEM_FOLDERS.join(delimiter), SKILLSPOOL_JOB: job };
}

/** Returns the shell command that starts a job inside the sandbox. */
function script({ command, env, limits }: ScriptJob, allowedDomains: string[]): string {
  // The package keeps private addresses from the proxy, so a mirror at one could not be reached even if it is allowed.
  const isAllowed = (host: string): boolean => allowedDomains.some((domain) => domain.includes(host));
  const direct = LOOPBACK.filter((host) => !isAllowed(host)).join(",");
  const variables = Object.entries({ NO_PROXY: direct, no_proxy: direct, ...env }).map((pair) =>
    pair.join("="),
  );
  // The package copies the host's JAVA_TOOL_OPTIONS.
  const start = ["/usr/bin/env", "-u", "SKILLSPOOL_JOB", "-u", "JAVA_TOOL_OPTIONS", ...variables];
  const words = [...start, ...(isLinux ? limiter(limits) : []), ...command];
  return `exec ${words.map(quote).join(" ")}`;
}

function filesystemFor(job: ScriptJob, forPackage: string[]): SandboxRuntimeConfig["filesystem"] {
  const { workdir, privateFolder } = job;
  const inPrivateFolder = (name: string): string => join(privateFolder, name);
  // Commands control the paths in `workdir`, so the host must mount none of them.
  const isOutside = (path: string): boolean => !holds(workdir, path);
  const roots = readdirSync("/").map((name) => `/${name}`);
  const isSystem = (path: string): boolean => SYSTEM_ROOTS.test(path) || PROGRAM_FOLDERS.test(path);
  const others = roots.filter((path) => !isSystem(path));
  // The folder for temporary files holds the pipes of other workspaces' commands.
  const hidden = [...others, "/usr/src", "/tmp", tmpdir(), process.cwd(), dirname(workdir), ...job.hidden]
    .filter((path) => existsSync(path))
    .map(realPlace)
    .filter((path) => isOutside(path) && !isSystem(path));

  const wanted = [...job.readable, ...forPackage].filter(isOutside);
  // A symlink inside a readable folder is there already, and bubblewrap cannot mount over it.
  const outermost = wanted.filter((path) => !wanted.some((other) => other !== path && holds(other, path)));
  const readable = [...outermost, ...wanted.map(realPlace)].filter(isOutside);
  return {
    denyRead: literally(hidden),
    allowRead: literally([...readable, workdir]),
    // On Linux each of these is a mount point, which no command can rename or replace.
    allowWrite: literally([workdir, ...WRITABLE_FOLDERS.map(inPrivateFolder)]),
    // Denying the private folder itself would cover its writable folders too.
    denyWrite: literally([...READ_ONLY_PARTS.map(inPrivateFolder), realPlace(SHARED_TMP)]),
  };
}

/** The package reads a plain string with `[` or `*` in it as a glob. */
function literally(paths: string[]): { path: string; literal: true }[] {
  return [...new Set(paths)].map((path) => ({ path, literal: true }));
}
