import type { Awaitable } from "./pace.ts";

/** One run of a script, ready to be isolated. Its paths are absolute. */
export interface ScriptJob {
  /** The interpreter, its options, the script, then the script's arguments. No shell is to read it. */
  command: string[];
  /** The script's whole environment. */
  env: Record<string, string>;
  /** Its current folder, and all that it may write. */
  workdir: string;
  /** A copy of the skill's assets, which holds the script. */
  skillFolder: string;
  /** Where the skill itself lies, if that is on this machine. A model may name the skill's files by it. */
  originalFolder: string | undefined;
  /** What it must be able to read besides the system's own files: `skillFolder`, and what Node needs. */
  readable: string[];
  /** What it must not be able to read: the home folder, the sources and the copies of other skills. */
  hidden: string[];
}

/** What Skillspool starts in place of a job's own command. */
export interface IsolatedCommand {
  command: string[];
  /** Default: the job's. */
  env?: Record<string, string>;
  /** An open file descriptor to use as standard input, in place of the call's text. */
  stdin?: number;
  /** Is called once the script has ended. */
  cleanUp?(): Awaitable<void>;
}

/** Isolates scripts, and does nothing else: Skillspool starts, times and stops what it gives. */
export interface ScriptRunner {
  isolate(job: ScriptJob): Awaitable<IsolatedCommand>;
}

/** The result of `run_skill_script`. */
export interface ScriptResult {
  /** As a shell gives it, so 128 and more for a signal. It is `null` if the script ran out of time. */
  exitCode: number | null;
  /** Long output keeps its start and its end, and says how much was cut between them. */
  stdout: string;
  stderr: string;
  timedOut: boolean;
  /** The regular files that it made or changed, as sorted paths in `workdir`. */
  files: string[];
}
