import { excerpt, SkillError } from "../errors/errors.ts";
import { Queues } from "../model/queues.ts";
import type { CommandOutput, ToolCall, Workspace, Workspaces } from "../model/workspace.ts";
import { bodyText } from "../prompt/as-text.ts";
import type { View } from "../skills/view.ts";

/** A local workspace has this method. It refuses a folder that overlaps a source, and hides the sources from commands. */
export const GUARD_SOURCES: unique symbol = Symbol.for("skillspool.guardSources");
export type GuardedWorkspace = Workspace & { [GUARD_SOURCES]?(view: View): void };

/** The time for Skillspool's own commands, and for reading or writing files. */
export const HOUSEKEEPING_MS = 60_000;

/** One queue for each conversation and folder. */
const queues = new Queues();

export function checkWorkspace(workspace: Workspace | Workspaces): void {
  const { folder, skillsFolder, run, readFile, writeFiles } = Object(workspace);
  const hasMethods = [run, readFile, writeFiles].every((method) => typeof method === "function");
  if (typeof workspace === "function" || (hasMethods && folder && skillsFolder)) return;
  throw new TypeError(
    'workspace must be a Workspace, such as localWorkspace("./work"), or a function that returns one.',
  );
}

/** Returns the caller's workspace. */
export async function openWorkspace(
  given: Workspace | Workspaces,
  call: ToolCall,
  view: View,
): Promise<Workspace> {
  const workspace: GuardedWorkspace = typeof given === "function" ? await given(call) : given;
  checkWorkspace(workspace);
  workspace[GUARD_SOURCES]?.(view);
  return workspace;
}

/**
 * Runs work after the work that the same conversation queued before it. Models call tools in parallel, and two edits of
 * one file must not overwrite each other.
 */
export function inTurn<T>(
  { folder }: Workspace,
  { conversation }: ToolCall,
  work: () => Promise<T>,
): Promise<T> {
  return queues.run(JSON.stringify([conversation, folder]), work);
}

/** Runs one of Skillspool's own commands. */
export function housekeep(
  workspace: Workspace,
  command: string,
  { signal }: ToolCall,
): Promise<CommandOutput> {
  return workspace.run(command, {
    timeout: HOUSEKEEPING_MS,
    maxBytes: 256 * 1024,
    ...(signal && { signal }),
  });
}

/** Quotes a word for a POSIX shell. */
export function quote(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** Turns what a workspace threw into an error that a model can read. An abort and a `SkillError` stay as they are. */
export function workspaceError(action: string, cause: unknown, { signal }: ToolCall): unknown {
  if (signal?.aborted) return signal.reason;
  if (cause instanceof SkillError) return cause;
  const reason = excerpt(cause instanceof Error ? cause.message : String(cause));
  return new SkillError("workspace-failed", bodyText(`cannot ${action}: ${reason}`), { cause });
}
