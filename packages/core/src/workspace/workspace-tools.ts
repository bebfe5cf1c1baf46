import { z } from "zod";
import { SkillError } from "../errors/errors.ts";
import { checkCount } from "../model/limits.ts";
import type { Awaitable } from "../model/pace.ts";
import type { Caller, ToolCall, Workspace, Workspaces } from "../model/workspace.ts";
import { MAX_RESULT_BYTES } from "../prompt/result-size.ts";
import type { Skills } from "../skills/skills.ts";
import { offsetArgument } from "../tools/load-skill.ts";
import { parseInput, type SkillTool, type ToolDefinition } from "../tools/skill-tool.ts";
import { suggestPaths } from "./close-paths.ts";
import { editPath, readPath, writePath } from "./files.ts";
import { checkWorkspace, inTurn, openWorkspace, workspaceError } from "./open-workspace.ts";
import { toCommandResult } from "./output.ts";

/** A call that is about to change a workspace. */
export interface WorkspaceCall extends Caller {
  tool: "bash" | "write_file" | "edit_file";
  input: Record<string, unknown>;
}

/** Where the model's commands run, and what is asked first. */
export interface WorkspaceOptions {
  /** A workspace, or a function that returns the caller's. */
  workspace: Workspace | Workspaces;
  /** Is asked before `bash`, `write_file` and `edit_file`, which go ahead only on `true`. */
  approve?: (call: WorkspaceCall) => Awaitable<boolean>;
  /** The most milliseconds for one command. By default a command has two minutes, and the model may ask for ten. */
  timeout?: number;
}

const DEFAULT_TIMEOUT = 120_000;
const LONGEST_TIMEOUT = 600_000;
/** A model that gives seconds for milliseconds still gets a quick command done. */
const SHORTEST_TIMEOUT = 1000;

export const withoutNul = z
  .string()
  .refine((text) => !text.includes("\0"), "it must not hold a NUL character");
const path = withoutNul
  .min(1)
  .max(4096)
  .describe("A path as bash sees it: absolute, or relative to the working folder.");

const READ = {
  name: "read_file",
  description:
    "Read a file in the workspace, or list a folder. Long text comes in pages. An image is shown as an image, so use " +
    "this to look at a page or a chart that you have rendered.",
  inputSchema: z.object({ path, offset: offsetArgument }),
};
const WRITE = {
  name: "write_file",
  description: "Create or replace a text file in the workspace. Its folders are created too.",
  inputSchema: z.object({ path, content: z.string().describe("The file's whole text.") }),
};
const EDIT = {
  name: "edit_file",
  description: "Replace a piece of text that occurs exactly once in a file in the workspace.",
  inputSchema: z.object({
    path,
    old_text: z.string().min(1).describe("The exact text to replace, with enough around it to be unique."),
    new_text: z.string().describe("The text to put in its place."),
  }),
};

/**
 * Returns the tools `bash`, `read_file`, `write_file` and `edit_file`. `LiveSkills` adds them itself. In a loop without it,
 * give `skillTools` the same workspace, so that `load_skill` copies skills there.
 *
 * @example
 * ```ts
 * const skills = new Skills({ sources: ["./skills"] });
 * const workspace = localWorkspace("./work");
 * const tools = [...skillTools(skills, { workspace }), ...workspaceTools(skills, { workspace })];
 * ```
 */
export function workspaceTools(skills: Skills, options: WorkspaceOptions): SkillTool[] {
  const { workspace: given, approve } = options ?? {};
  checkWorkspace(given);
  const usual = options.timeout === undefined ? DEFAULT_TIMEOUT : checkCount("timeout", options.timeout);
  const longest = options.timeout ?? LONGEST_TIMEOUT;
  // A command needs only the sources' places, so it never waits for a rescan.
  const scanned = skills.withMaxAge(Infinity);

  /** @param isQueued - Whether later calls wait for this one. Every call waits for the writes before it. */
  function tool<Schema extends z.ZodObject>(
    definition: ToolDefinition<Schema>,
    isQueued: boolean,
    run: (workspace: Workspace, input: z.output<Schema>, call: ToolCall) => Promise<unknown>,
  ): SkillTool {
    const { name } = definition;
    async function execute(raw: unknown, call: ToolCall = {}): Promise<unknown> {
      const input = parseInput(definition, raw);
      const { conversation, nodeName, signal } = call;
      const workspace = await openWorkspace(given, call, await scanned.withView((view) => view));
      const request = { tool: name as WorkspaceCall["tool"], input: { ...input }, conversation, nodeName };
      if (approve && name !== READ.name && (await approve(request)) !== true)
        throw new SkillError(
          "not-approved",
          `the ${name} call was not approved, so nothing was done. Do not repeat it.`,
        );
      const work = async (): Promise<unknown> => {
        signal?.throwIfAborted();
        return run(workspace, input, call);
      };
      try {
        return await (isQueued
          ? inTurn(workspace, call, work)
          : inTurn(workspace, call, async () => {}).then(work));
      } catch (error) {
        throw workspaceError(`finish ${name}`, error, call);
      }
    }
    return { ...definition, execute };
  }

  return [
    tool(bashDefinition(given.description, usual, longest), false, async (workspace, input, { signal }) => {
      const timeout = Math.min(longest, Math.max(SHORTEST_TIMEOUT, input.timeout ?? usual));
      const limits = { timeout, maxBytes: MAX_RESULT_BYTES, ...(signal && { signal }) };
      return toCommandResult(await workspace.run(input.command, limits));
    }),
    tool(READ, false, (workspace, input, call) =>
      readPath(workspace, input.path, input.offset ?? 0, call).catch((error) =>
        suggestPaths(error, workspace, input.path, call),
      ),
    ),
    tool(WRITE, true, (workspace, input, call) => writePath(workspace, input.path, input.content, call)),
    tool(EDIT, true, (workspace, input, call) =>
      editPath(workspace, input.path, { oldText: input.old_text, newText: input.new_text }, call).catch(
        (error) => suggestPaths(error, workspace, input.path, call),
      ),
    ),
  ];
}

const bashInput = z.object({
  command: withoutNul.min(1).describe("The command, or several lines of them."),
  timeout: z.number().positive().optional().describe("Its time limit, in milliseconds."),
});

function bashDefinition(
  about: string | undefined,
  usual: number,
  longest: number,
): ToolDefinition<typeof bashInput> {
  const more = longest > usual ? `, or up to ${longest / 1000} if you give a timeout` : "";
  const sentences = [
    "Run a bash command in your workspace. Each one starts in the working folder, which holds the user's files: put your results there.",
    "A skill's files are in the Folder that its text names, so call its scripts by their full paths.",
    "Files last from one command to the next, but variables, cd and background processes do not.",
    usual === Infinity ? "There is no time limit." : `The time limit is ${usual / 1000} seconds${more}.`,
    about ?? "There may be no network.",
  ];
  return { name: "bash", description: sentences.join(" "), inputSchema: bashInput };
}
