import { createHash } from "node:crypto";
import { join } from "node:path";
import { packTar } from "modern-tar";
import { SkillError } from "../../errors/errors.ts";
import type { Caller, Workspace, WorkspaceFile } from "../../model/workspace.ts";
import { toAbsolute } from "../../node/fs.ts";
import { realPlace } from "../../node/real-place.ts";
import { bodyText } from "../../prompt/as-text.ts";
import { GUARD_SOURCES, type GuardedWorkspace, HOUSEKEEPING_MS } from "../open-workspace.ts";
import type { Output } from "../output.ts";
import { bubblewrap } from "./bubblewrap.ts";
import { Environments } from "./environments.ts";
import { type Execution, LocalShell, resolveProcessLimits, type ShellSettings } from "./local-shell.ts";
import { checkFolder, checkNotApplication } from "./private-folder.ts";
import { findProgram } from "./programs.ts";
import type { ProcessLimits, ScriptRunner } from "./runner.ts";

/** How a local workspace runs commands. */
export interface LocalWorkspaceOptions {
  /** Default `bubblewrap()`, which needs Linux. */
  runner?: ScriptRunner;
  /** Python or Node installations, such as a virtual environment. Each is readable, and its `bin` leads PATH. */
  environments?: (string | URL)[];
  /** Variables for commands. They inherit none. */
  env?: Record<string, string>;
  limits?: ProcessLimits;
}

// Files are read and written by commands in the sandbox, so that no symlink can lead anywhere that a command cannot go.

const READ = `[ -f "$1" ] || { echo "$1 is missing, or is not a regular file" >&2; exit 1; }
exec head -c "$2" -- "$1"`;
/** The new content is whole before it takes the file's place, so a full disk or a limit loses nothing. */
const WRITE_ONE = `set -e
file=$1
if [ -L "$file" ]; then file=$(readlink -f -- "$file"); fi
if [ -e "$file" ] && [ ! -f "$file" ]; then echo "$1 is not a regular file" >&2; exit 1; fi
if [ -e "$file" ] && [ ! -w "$file" ]; then echo "$1 is read-only" >&2; exit 1; fi
folder=$(dirname -- "$file")
mkdir -p -- "$folder"
if [ ! -w "$folder" ]; then echo "$folder is read-only" >&2; exit 1; fi
new="$folder/.skillspool-$2.tmp"
trap 'rm -f -- "$new"' EXIT
if [ -e "$file" ]; then cp -p -- "$file" "$new"; fi
cat > "$new"
if [ -n "$3" ]; then chmod "$3" "$new"; fi
mv -f -- "$new" "$file"`;
/** Prints 1 for each path at which something lies, and 0 for each other. */
const FIND_EXISTING = `while IFS= read -r -d '' path; do
  if [ -e "$path" ] || [ -L "$path" ]; then printf 1; else printf 0; fi
done`;
/** Only for new files: `tar` replaces whatever is at a path, with its mode, and follows no symlink there. */
const WRITE_NEW = "exec tar -xPmf - --no-same-owner";
/** Linux refuses one argument of 128 KiB or more, so a longer command is given to the shell as its input. */
const LONGEST_ARGUMENT = 30_000;

/**
 * Returns a workspace in a folder on this machine, which is made when it is first used. Deleting it ends the workspace.
 *
 * @example
 * ```ts
 * const workspace = localWorkspace("./work", { environments: ["/opt/venv"] });
 * const { middleware, tools } = aiSdkSkills("./skills", { workspace });
 * ```
 */
export function localWorkspace(folder: string | URL, options: LocalWorkspaceOptions = {}): Workspace {
  const settings = shellSettings(folder, options);
  checkFolder(settings.root, []);
  checkNotApplication(settings.root, process.cwd());
  return workspaceOver(new LocalShell(settings.root, settings), describe(settings));
}

/**
 * Returns a function that gives each conversation a local workspace of its own, in a folder below `root`.
 *
 * @example
 * ```ts
 * const workspace = localWorkspaces("./work");
 * await workspace({ conversation: "42" }).writeFiles([{ path: "upload.csv", bytes }]);
 * ```
 */
export function localWorkspaces(
  root: string | URL,
  options: LocalWorkspaceOptions = {},
): ((caller: Caller) => Workspace) & { readonly description: string } {
  const settings = shellSettings(root, options);
  const description = describe(settings);
  function workspaceOf({ conversation }: Caller = {}): Workspace {
    if (typeof conversation !== "string" || conversation === "") {
      const fix = "Give the adapter the option conversation, or the call a conversation.";
      throw new TypeError(`localWorkspaces needs a conversation's id, so that no two share a folder. ${fix}`);
    }
    // The hash keeps ids apart that differ only in letter case, in punctuation or far from their start.
    const hash = createHash("sha256").update(JSON.stringify(conversation)).digest("hex").slice(0, 20);
    const readable = conversation.slice(0, 24).replace(/\W+/g, "_");
    return workspaceOver(new LocalShell(join(settings.root, `${readable}-${hash}`), settings), description);
  }
  return Object.assign(workspaceOf, { description });
}

export function shellSettings(root: string | URL, options: LocalWorkspaceOptions): ShellSettings {
  const { runner = bubblewrap(), env = {} } = options;
  if (!root) throw new TypeError('a workspace needs a folder, such as "./work".');
  if (typeof runner?.isolate !== "function")
    throw new TypeError("runner must be a runner, such as bubblewrap().");
  const environments = new Environments(options.environments);
  return {
    runner,
    env,
    environments,
    limits: resolveProcessLimits(options.limits),
    root: realPlace(toAbsolute(root)),
  };
}

export function workspaceOver(shell: LocalShell, description?: string): GuardedWorkspace {
  const bash = (script: string, ...args: string[]): string[] => [
    findProgram("bash") ?? "bash",
    "-c",
    script,
    "bash",
    ...args,
  ];

  /** Runs one of the scripts above, and returns its output. */
  async function succeed(action: string, execution: Omit<Execution, "timeout">): Promise<Output> {
    const { exitCode, stdout, stderr } = await shell.execute({ ...execution, timeout: HOUSEKEEPING_MS });
    if (exitCode === 0) return stdout;
    const reason = exitCode === null ? "it took too long" : stderr.text().trim().slice(0, 500);
    throw new SkillError(
      "workspace-failed",
      bodyText(`cannot ${action}: ${reason || `exit code ${exitCode}`}`),
    );
  }

  function write(command: string[], stdin: Uint8Array): Promise<Output> {
    return succeed("write the file", { command, stdin, maxBytes: 1000 });
  }

  function writeOne({ path, bytes, executable }: WorkspaceFile): Promise<Output> {
    const mode = executable === undefined ? "" : `a${executable ? "+" : "-"}x`;
    return write(bash(WRITE_ONE, path, crypto.randomUUID(), mode), bytes);
  }

  async function newAmong(files: WorkspaceFile[]): Promise<Set<WorkspaceFile>> {
    const stdin = files.map(({ path }) => `${path}\0`).join("");
    const maxBytes = Math.max(files.length, 1000);
    const exists = (
      await succeed("write the file", { command: bash(FIND_EXISTING), stdin, maxBytes })
    ).text();
    return new Set(files.filter((_, index) => exists[index] === "0"));
  }

  return {
    folder: shell.folder,
    skillsFolder: shell.skillsFolder,
    description,
    async run(command, options) {
      const start =
        command.length > LONGEST_ARGUMENT
          ? { command: bash('eval "$(cat)"'), stdin: command }
          : { command: bash(command) };
      const { exitCode, stdout, stderr } = await shell.execute({ ...options, ...start });
      return { exitCode, stdout: stdout.text(), stderr: stderr.text() };
    },
    async readFile(path, { maxBytes, signal }) {
      const command = bash(READ, path, String(Math.min(maxBytes, Number.MAX_SAFE_INTEGER)));
      return (
        await succeed("read the file", { command, maxBytes: Math.max(maxBytes, 1000), signal })
      ).bytes();
    },
    async writeFiles(files) {
      const fresh = files.length > 1 ? await newAmong(files) : new Set<WorkspaceFile>();
      for (const file of files) if (!fresh.has(file)) await writeOne(file);
      if (fresh.size > 0) await write(bash(WRITE_NEW), await tarOf([...fresh]));
    },
    [GUARD_SOURCES]: (view) => shell.guardSources(view),
  };
}

/** One `tar` writes a whole skill, where a command for each file would take seconds. */
function tarOf(files: WorkspaceFile[]): Promise<Uint8Array> {
  const entries = files.map(({ path, bytes, executable }) => ({
    header: { name: path, size: bytes.length, mode: executable ? 0o755 : 0o644 },
    body: bytes,
  }));
  return packTar(entries);
}

function describe({ runner, environments, env, limits }: ShellSettings): string {
  const memory =
    limits.memoryBytes === Infinity
      ? ""
      : `A process may use ${Math.round(limits.memoryBytes / 2 ** 20)} MiB of memory.`;
  return [runner.description, environments.describe(env.PATH), memory].filter(Boolean).join(" ");
}
