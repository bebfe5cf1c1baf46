import { delimiter, dirname, join } from "node:path";
import { z } from "zod";
import { excerpt, InvalidActionError, SkillError } from "../../errors/errors.ts";
import { createNameFilter } from "../../matching/name-filter.ts";
import { checkCount } from "../../model/limits.ts";
import type { Awaitable } from "../../model/pace.ts";
import type { Caller, ScriptResult } from "../../model/workspace.ts";
import { type Manifests, manifestsFor } from "../../parse/declared-packages.ts";
import { folderFor } from "../../prompt/places.ts";
import { MAX_RESULT_BYTES } from "../../prompt/result-size.ts";
import { listAssets, readAsset } from "../../skills/assets.ts";
import { allNamesOf } from "../../skills/mount.ts";
import type { SkillCatalog } from "../../skills/skill-catalog.ts";
import type { Skills } from "../../skills/skills.ts";
import type { View } from "../../skills/view.ts";
import { skillName } from "../../tools/load-skill.ts";
import { defineTool, type SkillTool, type ToolOptions } from "../../tools/skill-tool.ts";
import { pathReader, resolveWrittenPath } from "../../tools/written-path.ts";
import { copySkill } from "../copy-skill.ts";
import type { Execution } from "../local/local-shell.ts";
import { LocalShell } from "../local/local-shell.ts";
import type { LocalWorkspaceOptions } from "../local/local-workspace.ts";
import { shellSettings, workspaceOver } from "../local/local-workspace.ts";
import { SYSTEM_FOLDERS } from "../local/programs.ts";
import type { ScriptRunner } from "../local/runner.ts";
import { toCommandResult } from "../output.ts";
import { withoutNul } from "../workspace-tools.ts";
import { fileStates } from "./changed-files.ts";
import { interpreterFor } from "./interpreter.ts";
import { missingPackage } from "./missing-package.ts";
import { asArgumentList, pointAtCopy } from "./script-arguments.ts";

/** The input of `run_skill_script`. */
export interface ScriptInput {
  name: string;
  path: string;
  args?: string[];
  stdin?: string;
}

/** A script that is about to run, by its skill's listed name and its own path in that skill. */
export interface ScriptCall extends ScriptInput, Caller {
  args: string[];
}

/** Where and how scripts run. */
export interface ScriptOptions extends LocalWorkspaceOptions, Pick<ToolOptions, "locate"> {
  /** `bubblewrap()`, `unsandboxed()` or your own. */
  runner: ScriptRunner;
  /** The scripts' current folder, and all that they may write. It is made if need be. Give each conversation its own. */
  workdir: string | URL;
  /** Globs over names. Only these skills' scripts run. */
  include?: string[];
  /** Is asked before each run, which goes ahead only on `true`. */
  approve?: (call: ScriptCall) => Awaitable<boolean>;
  /** A program and its options by extension, such as `{ ".py": ["/venv/bin/python"] }`. */
  interpreters?: Record<string, string[]>;
  /** Milliseconds for one script. Default 60,000. */
  timeout?: number;
}

/** A run that has been checked, and waits for approval. */
interface PreparedRun {
  call: ScriptCall;
  execution: Execution;
  /** Says what to install, if the errors of a failed run show that something is missing. */
  fixFor(stderr: string): Promise<string | undefined>;
}

const definition = {
  name: "run_skill_script",
  description:
    "Run one of a skill's scripts, where its instructions say to run a command such as python scripts/fill.py. " +
    "There is no shell. The current folder is a working folder, which keeps its files from one run to the next.",
  inputSchema: z.object({
    name: skillName,
    path: z.string().describe("The script's path inside the skill's folder, such as scripts/fill.py."),
    args: z
      .array(withoutNul)
      .optional()
      .describe(
        "Its arguments, one in each item, without a shell's quotes. Give a file of the skill by its full path.",
      ),
    stdin: z
      .string()
      .optional()
      .describe("Text for its standard input, which it can also open as /dev/stdin."),
  }),
};

/** The `run_skill_script` tool. A script that fails is a result, not an error. */
export function runSkillScriptTool(
  skills: Skills | SkillCatalog,
  options: ScriptOptions,
): SkillTool<ScriptInput, ScriptResult> {
  checkOptions(options);
  const settings = shellSettings(options.workdir, options);
  const shell = new LocalShell(settings.root, settings);
  // Preparing may be repeated, as after a deploy. The script runs once.
  const preparing = defineTool(definition, skills, { locate: options.locate }, (input, view) =>
    prepare(input, view, shell, options),
  );
  return {
    ...definition,
    async execute(input, { signal, locate, ...caller } = {}) {
      const args = asArgumentList(input?.args) as ScriptInput["args"];
      const { call, execution, fixFor } = await preparing.execute({ ...input, args }, { locate });
      signal?.throwIfAborted();
      if (options.approve && (await options.approve({ ...caller, ...call, args: [...call.args] })) !== true) {
        throw new SkillError(
          "script-refused",
          "the script was not approved, so it was not run. Go on without it.",
        );
      }
      return run(shell, { ...execution, signal }, fixFor);
    },
  };
}

async function prepare(
  { name, path: written, args = [], stdin }: ScriptInput,
  view: View,
  shell: LocalShell,
  { include, locate, interpreters = {}, timeout = 60_000 }: ScriptOptions,
): Promise<PreparedRun> {
  const { entry, record, mount } = view.get(name);
  if (createNameFilter(include, undefined)(allNamesOf(mount, record))) {
    throw new SkillError(
      "script-refused",
      `the scripts of ${entry.name} may not be run here. Go on without them.`,
    );
  }
  shell.guardSources(view);
  const label = await folderFor(view, entry, { locate });
  const meant = await resolveWrittenPath(view, { name, folder: label, written }, (path) =>
    readAsset(view, name, path),
  );
  if (!("file" in meant))
    throw new InvalidActionError(`${excerpt(written)} is a folder. Give the path of a script.`);
  const { path, bytes } = meant.file;
  const copy = await copySkill(view, name, workspaceOver(shell), {});
  const files = [record.file.name, ...(await listAssets(view, name))];

  // A script that starts `python` or `node` must get the ones that scripts themselves get.
  const chosen = Object.values(interpreters).map(([program = ""]) => dirname(program));
  const env = shell.env(chosen.filter((folder) => folder !== "." && !SYSTEM_FOLDERS.includes(folder)));
  const { command, readable, absentRuntime } = interpreterFor(
    { folder: copy, path, bytes },
    interpreters,
    env,
  );
  const own = { read: pathReader(view, name, label), files, copy, workdir: shell.folder };
  const execution = {
    command: [...command, join(copy, path), ...pointAtCopy(args, own)],
    // Some scripts are written to be run as modules, and import `scripts.util`.
    env: {
      CLAUDE_SKILL_DIR: copy,
      ...env,
      PYTHONPATH: [env.PYTHONPATH, copy].filter(Boolean).join(delimiter),
    },
    readable,
    skillFolder: copy,
    originalFolder: !locate && mount.source.kind === "folder" ? entry.rootPath : undefined,
    stdin,
    timeout,
    maxBytes: MAX_RESULT_BYTES,
  };
  const manifests = [path, ...manifestsFor(path, files), record.file.name];
  return {
    call: { name: entry.name, path, args, ...(stdin !== undefined && { stdin }) },
    execution,
    fixFor: (stderr) => missingPackage(stderr, () => readTexts(view, name, manifests), absentRuntime),
  };
}

/** The script has run by now, so a file that cannot be read is left out, and never costs the result. */
async function readTexts(view: View, name: string, paths: string[]): Promise<Manifests> {
  const results = await Promise.allSettled(paths.map((path) => readAsset(view, name, path)));
  const assets = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  return assets.map(({ path, content = "" }) => [path, content]);
}

async function run(
  shell: LocalShell,
  execution: Execution,
  fixFor: PreparedRun["fixFor"],
): Promise<ScriptResult> {
  const before = await fileStates(shell.folder);
  const { exitCode, stdout, stderr } = await shell.execute(execution);
  const changed = [...(await fileStates(shell.folder))].filter(([path, state]) => before.get(path) !== state);
  const errors = stderr.text();
  const fix = exitCode === 0 ? undefined : await fixFor(errors);
  const result = toCommandResult({
    exitCode,
    stdout: stdout.text(),
    stderr: fix ? `${errors}\n[${fix}]\n` : errors,
  });
  return { ...result, files: changed.map(([path]) => path).sort() };
}

function checkOptions(options: ScriptOptions): void {
  if (typeof options?.runner?.isolate !== "function")
    throw new TypeError("runSkillScriptTool needs a runner, such as { runner: bubblewrap() }.");
  if (!options.workdir)
    throw new TypeError('runSkillScriptTool needs a workdir, such as { workdir: "./work" }.');
  if (options.timeout !== undefined) checkCount("timeout", options.timeout);
  if (options.include) createNameFilter(options.include, undefined);
  for (const [extension, command] of Object.entries(options.interpreters ?? {})) {
    if (!/^\.[^.A-Z]+$/.test(extension) || !Array.isArray(command) || !command[0])
      throw new TypeError(
        'interpreters gives a command for each extension, such as { ".py": ["/venv/bin/python"] }.',
      );
  }
}
