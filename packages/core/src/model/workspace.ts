import type { Locate } from "./locate.ts";
import type { Awaitable } from "./pace.ts";

/** Whom a request or a tool call is from. */
export interface Caller {
  /** The name of the agent or graph node. */
  nodeName?: string | undefined;
  /** An id for the conversation. With it, skills that were loaded and then trimmed from the history come back. */
  conversation?: string | undefined;
}

/** What is known of a tool call besides its input. */
export interface ToolCall extends Caller {
  /** Aborts the call, if the tool supports that. */
  signal?: AbortSignal | undefined;
  /** Replaces file paths in the answer, unless the tool or middleware has a `locate` of its own. */
  locate?: Locate | undefined;
}

/** Where a model carries a skill out: a local sandbox or a remote one. Its paths are as its commands see them. */
export interface Workspace {
  /** The current folder of commands. */
  readonly folder: string;
  /** Skills are copied here, side by side. */
  readonly skillsFolder: string;
  /** For the model: the network, the limits, and what is installed. */
  readonly description?: string;
  /**
   * Runs a shell command in `folder`. One that fails is a result, with an `exitCode` of `null` if it ran out of time.
   *
   * @param options - `timeout` is in milliseconds, and `maxBytes` bounds each of the two outputs.
   */
  run(
    command: string,
    options: { timeout: number; maxBytes: number; signal?: AbortSignal },
  ): Promise<CommandOutput>;
  /** Returns a regular file's bytes. For a file of over `maxBytes`, it may return only that many, or reject. */
  readFile(path: string, options: { maxBytes: number; signal?: AbortSignal }): Promise<Uint8Array>;
  /** Creates or replaces files, and their folders. Without `executable`, a file that is replaced keeps its mode. */
  writeFiles(files: WorkspaceFile[]): Promise<void>;
}

/** A file to write in a workspace. */
export interface WorkspaceFile {
  path: string;
  bytes: Uint8Array;
  executable?: boolean;
}

/** What a command printed, and how it ended. */
export interface CommandOutput {
  /** As a shell gives it, so 128 and more for a signal. It is `null` if the command ran out of time. */
  exitCode: number | null;
  stdout: string;
  stderr: string;
}

/** The result of `bash`. Long output keeps its start and its end, and says how much was cut between them. */
export interface CommandResult extends CommandOutput {
  timedOut: boolean;
}

/** The result of `run_skill_script`. */
export interface ScriptResult extends CommandResult {
  /** The regular files that the script made or changed, as sorted paths in `workdir`. */
  files: string[];
}

/** A function that returns each caller's workspace. Its `description` stands for those of all its workspaces. */
export type Workspaces = ((call: ToolCall) => Awaitable<Workspace>) & { readonly description?: string };
