import type { Awaitable } from "../../model/pace.ts";

/** The most that one command may use. Each may be `Infinity`. */
export interface ProcessLimits {
  /** The heap of each process. Default 2 GiB. */
  memoryBytes?: number;
  /** The size of each file. Default 1 GiB. */
  fileBytes?: number;
  /** Processes and threads at once. Default 512. */
  processes?: number;
}

/** One run of a command or a script, ready to be isolated. Its paths are absolute. */
export interface ScriptJob {
  /** The program and its arguments. No shell is to read it. */
  command: string[];
  /** Its whole environment. */
  env: Record<string, string>;
  /** Its current folder, and all that it may write. */
  workdir: string;
  /** `.skillspool` in `workdir`. Of this folder, only `home`, `tmp` and `skills` need to be writable. */
  privateFolder: string;
  /** For a script, the copy of its skill. For any other command, the folder of all the copies. */
  skillFolder: string;
  /** Where a script's skill itself lies, if that is on this machine. A model may name the skill's files by it. */
  originalFolder: string | undefined;
  /** What it must be able to read besides the system's own files: the environments, and what Node needs. */
  readable: string[];
  /** What it must not be able to read: the home folder, the sources and other workspaces. */
  hidden: string[];
  limits: Required<ProcessLimits>;
}

/** What Skillspool starts in place of a job's own command. */
export interface IsolatedCommand {
  command: string[];
  /** Default: the job's. */
  env?: Record<string, string>;
  /** An open file descriptor to use as standard input, if the job has no input of its own. */
  stdin?: number;
  /** Is called once the command has ended. */
  cleanUp?(): Awaitable<void>;
}

/** Isolates commands, and does nothing else: Skillspool starts, times and stops what it returns. */
export interface ScriptRunner {
  isolate(job: ScriptJob): Awaitable<IsolatedCommand>;
  /** Tells the model what it can reach of the network, in a sentence or two. */
  readonly description?: string;
}
