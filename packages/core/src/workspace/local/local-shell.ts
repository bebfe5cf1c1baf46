import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { checkCount } from "../../model/limits.ts";
import { disk } from "../../node/disk.ts";
import { realPlace } from "../../node/real-place.ts";
import { perView, type View } from "../../skills/view.ts";
import { Output } from "../output.ts";
import type { Environments } from "./environments.ts";
import { checkFolder, checkPlace, PRIVATE_FOLDER, preparePrivateFolder } from "./private-folder.ts";
import { SYSTEM_FOLDERS } from "./programs.ts";
import { runProcess } from "./run-process.ts";
import type { ProcessLimits, ScriptJob, ScriptRunner } from "./runner.ts";

/** What all the commands of a local workspace share. */
export interface ShellSettings {
  runner: ScriptRunner;
  environments: Environments;
  env: Record<string, string>;
  limits: Required<ProcessLimits>;
  /** The folder that holds the workspace and its siblings, or the workspace's own if it has none. */
  root: string;
}

/** One program to run. What it gives of a job is added to what every job has. */
export interface Execution
  extends Partial<Pick<ScriptJob, "env" | "readable" | "skillFolder" | "originalFolder">> {
  command: string[];
  stdin?: string | Uint8Array | undefined;
  timeout: number;
  maxBytes: number;
  signal?: AbortSignal | undefined;
}

const DEFAULT_LIMITS = { memoryBytes: 2 * 1024 ** 3, fileBytes: 1024 ** 3, processes: 512 };

/** The real places on disk that a view's skills come from: the sources' roots, and wherever their symlinks lead. */
const sourcesOf = perView((view) => {
  const symlinks = view.settled.mounts.flatMap(({ source }) => source.symlinks ?? []);
  return [
    ...new Set(
      symlinks.filter(({ tree, inSkill }) => tree === disk && !inSkill).map(({ path }) => realPlace(path)),
    ),
  ];
});

/** Runs programs in one local folder, through a runner. Workspaces and `run_skill_script` both use it. */
export class LocalShell {
  /** Its real path. */
  readonly folder: string;
  readonly skillsFolder: string;
  readonly #settings: ShellSettings;
  #sources: readonly string[] = [];

  constructor(folder: string, settings: ShellSettings) {
    this.folder = folder;
    this.skillsFolder = join(folder, PRIVATE_FOLDER, "skills");
    this.#settings = settings;
  }

  /** Refuses a folder that overlaps a view's sources, and hides those from later commands. */
  guardSources(view: View): void {
    const sources = sourcesOf(view);
    checkFolder(this.folder, sources);
    this.#sources = sources;
  }

  /** The variables of a command. It inherits none of this process's. */
  env(bins: readonly string[] = []): Record<string, string> & { PATH: string } {
    const { environments, env } = this.#settings;
    const own = join(this.folder, PRIVATE_FOLDER);
    const nodePath = environments.nodeModules.join(delimiter);
    return {
      PATH: [...new Set([...bins, ...environments.bins, join(own, "bin"), ...SYSTEM_FOLDERS])].join(
        delimiter,
      ),
      HOME: join(own, "home"),
      TMPDIR: join(own, "tmp"),
      LANG: "C.UTF-8",
      PYTHONDONTWRITEBYTECODE: "1",
      // What a program printed before its time ran out must not be lost in a buffer.
      PYTHONUNBUFFERED: "1",
      // numpy reserves 136 MiB for each thread, which on many cores passes the memory limit.
      OPENBLAS_NUM_THREADS: "2",
      ...(nodePath && { NODE_PATH: nodePath }),
      ...env,
    };
  }

  async execute(execution: Execution): Promise<{ exitCode: number | null; stdout: Output; stderr: Output }> {
    const { runner, environments, limits, root } = this.#settings;
    const { timeout, maxBytes, signal, skillFolder = this.skillsFolder } = execution;
    signal?.throwIfAborted();
    checkPlace(this.folder);
    checkFolder(this.folder, []);
    const job: ScriptJob = {
      command: execution.command,
      env: execution.env ?? this.env(),
      workdir: this.folder,
      privateFolder: preparePrivateFolder(this.folder),
      skillFolder,
      originalFolder: execution.originalFolder,
      readable: [...environments.readable(root), ...(execution.readable ?? [])],
      hidden: [realPlace(homedir()), ...(root === this.folder ? [] : [root]), ...this.#sources],
      limits,
    };
    const [stdout, stderr] = [new Output(maxBytes), new Output(maxBytes)];
    const isolated = await runner.isolate(job);
    try {
      const exitCode = await runProcess(isolated.command, {
        cwd: this.folder,
        env: isolated.env ?? job.env,
        stdin: execution.stdin ?? isolated.stdin,
        timeout,
        signal,
        sinks: [stdout.add, stderr.add],
      });
      return { exitCode, stdout, stderr };
    } finally {
      await isolated.cleanUp?.();
    }
  }
}

export function resolveProcessLimits(given: ProcessLimits = {}): Required<ProcessLimits> {
  const limits = { ...DEFAULT_LIMITS };
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(limits, name))
      throw new TypeError(`unknown limit: ${name}. The limits are ${Object.keys(limits).join(", ")}.`);
    if (value !== undefined) limits[name as keyof ProcessLimits] = checkCount(`limits.${name}`, value);
  }
  return limits;
}
