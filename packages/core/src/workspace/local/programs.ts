import { accessSync, constants, statSync } from "node:fs";
import { basename, delimiter, extname, join, resolve } from "node:path";
import { SkillError } from "../../errors/errors.ts";
import type { ProcessLimits } from "./runner.ts";

/** Homebrew comes first, since the `python3` and `bash` that macOS ships are old. */
export const SYSTEM_FOLDERS: readonly string[] = ["/opt/homebrew/bin", "/usr/local/bin", "/usr/bin", "/bin"];

/** The system's folders come before this process's PATH, whose shims and environments a sandbox would not hold. */
export function findProgram(name: string, path?: string): string | undefined {
  const folders = [path, ...SYSTEM_FOLDERS, process.env.PATH].flatMap((each) => each?.split(delimiter) ?? []);
  const file = process.platform === "win32" && !extname(name) ? `${name}.exe` : name;
  if (name !== basename(name)) return [resolve(file)].find(isExecutable);
  return folders
    .filter((folder) => /^[/\\]|^\w:/.test(folder))
    .map((folder) => join(folder, file))
    .find(isExecutable);
}

export function isExecutable(path: string): boolean {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Returns the path of a program of util-linux that a sandbox needs. */
export function utility(name: "prlimit" | "setpriv"): string {
  const program = SYSTEM_FOLDERS.map((folder) => join(folder, name)).find(isExecutable);
  if (program) return program;
  throw new SkillError(
    "no-sandbox",
    `${name} is not installed, so nothing was run. Install util-linux, which has it.`,
  );
}

/** Returns the start of a command that applies limits on Linux. It belongs inside the sandbox. */
export function limiter({ memoryBytes, fileBytes, processes }: Required<ProcessLimits>): string[] {
  // `--as` would stop Node and WebAssembly, which reserve far more than they use.
  const limits = Object.entries({ data: memoryBytes, fsize: fileBytes, nproc: processes, core: 0 });
  const options = limits
    .filter(([, value]) => value !== Infinity)
    .map(([name, value]) => `--${name}=${value}`);
  return [utility("prlimit"), ...options, "--"];
}
