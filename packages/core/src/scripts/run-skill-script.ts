import { z } from "zod";
import { excerpt, InvalidActionError, SkillError } from "../errors/errors.ts";
import { createNameFilter } from "../matching/name-filter.ts";
import { checkCount } from "../model/limits.ts";
import { folderOf } from "../model/locate.ts";
import type { Awaitable } from "../model/pace.ts";
import type { ScriptJob, ScriptResult, ScriptRunner } from "../model/script.ts";
import { withoutTagCharacters } from "../model/tag-characters.ts";
import { toAbsolute } from "../node/fs.ts";
import { type Copy, holdCopy } from "../node/scripts/copies.ts";
import { toJob } from "../node/scripts/job.ts";
import { runProcess } from "../node/scripts/run-process.ts";
import { fileStates, folderOnDisk, hasEntry, openWorkdir, placesOf } from "../node/scripts/workdir.ts";
import { bodyText } from "../prompt/as-text.ts";
import { resultShare } from "../prompt/result-size.ts";
import type { Caller } from "../prompt/skills-event.ts";
import { readAsset, withFiles } from "../skills/assets.ts";
import { wrapMounts } from "../skills/mount.ts";
import type { SkillCatalog } from "../skills/skill-catalog.ts";
import type { Skills } from "../skills/skills.ts";
import type { View } from "../skills/view.ts";
import { perView } from "../skills/view.ts";
import { skillName } from "../tools/load-skill.ts";
import { defineTool, type SkillTool, type ToolOptions } from "../tools/skill-tool.ts";
import { resolveWrittenPath } from "../tools/written-path.ts";
import { missingPackage } from "./missing-package.ts";
import { Output } from "./output.ts";
import { inCopy } from "./own-paths.ts";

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
export interface ScriptOptions extends ToolOptions {
  /** `bubblewrap()`, `unsandboxed()` or your own. */
  runner: ScriptRunner;
  /** The scripts' current folder, and all that they may write. It is made if need be. Give each conversation its own. */
  workdir: string | URL;
  /** Globs over names. Only these skills' scripts run. */
  include?: string[];
  /** Is asked before each run, which goes ahead only on `true`. */
  approve?: (call: ScriptCall) => Awaitable<boolean>;
  /** Variables for scripts. They inherit none. */
  env?: Record<string, string>;
  /** A program and its options by extension, such as `{ ".py": ["/venv/bin/python"] }`. */
  interpreters?: Record<string, string[]>;
  /** Milliseconds for one script. Default 60,000. */
  timeout?: number;
}

const argument = z.string().refine((text) => !text.includes("\0"), "it must not hold a NUL character");

const definition = {
  name: "run_skill_script",
  description:
    "Run one of a skill's scripts, where its instructions say to run a command such as python scripts/fill.py. " +
    "There is no shell. The current folder is a working folder, which keeps its files from one run to the next.",
  inputSchema: z.object({
    name: skillName,
    path: z.string().describe("The script's path inside the skill's folder, such as scripts/fill.py."),
    args: z
      .array(argument)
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

/** Standard error gets up to this share of a result, and standard output the rest of the second. */
const ERROR_SHARE = 0.3;
const OUTPUT_SHARE = 0.88;

const sourcesOf = perView((view) =>
  placesOf(
    view.settled.mounts.flatMap(({ source }) => source.symlinks ?? []),
    view.settled.scans,
  ),
);

/** The `run_skill_script` tool. A script that fails is a result, not an error. */
export function runSkillScriptTool(
  skills: Skills | SkillCatalog,
  options: ScriptOptions,
): SkillTool<ScriptInput, ScriptResult> {
  checkOptions(options);
  const settings = { ...options, workdir: toAbsolute(options.workdir) };
  return {
    ...definition,
    async execute(input, { signal, ...caller } = {}) {
      // Preparing may be repeated, as after a deploy. The script runs once.
      const held: Copy[] = [];
      const preparing = defineTool(definition, skills, options, (given, view) =>
        prepare(given, view, settings, held),
      );
      try {
        const { call, job } = await preparing.execute(input);
        signal?.throwIfAborted();
        if (
          options.approve &&
          (await options.approve({ ...caller, ...call, args: [...call.args] })) !== true
        ) {
          throw new SkillError(
            "script-refused",
            "the script was not approved, so it was not run. Go on without it.",
          );
        }
        return await run(job, call.stdin, options, signal);
      } finally {
        for (const copy of held) copy.release();
      }
    },
  };
}

async function prepare(
  { name, path: written, args = [], stdin }: ScriptInput,
  view: View,
  { include, locate, env = {}, interpreters = {}, ...options }: ScriptOptions & { workdir: string },
  held: Copy[],
): Promise<{ call: ScriptCall; job: ScriptJob }> {
  const { entry, record, mount } = view.get(name);
  if (include && wrapMounts([mount], { include })[0]?.exclusionOf?.(record)) {
    throw new SkillError(
      "script-refused",
      `the scripts of ${entry.name} may not be run here. Go on without them.`,
    );
  }
  const sources = sourcesOf(view);
  const workdir = openWorkdir(options.workdir, sources);
  return withFiles(view, name, async (files) => {
    const folder = await folderOf(entry, locate);
    const meant = await resolveWrittenPath(view, { name, folder, written }, async (path) =>
      files.some((file) => file.path === path) ? path : (await readAsset(view, name, path)).path,
    );
    if (!("file" in meant))
      throw new InvalidActionError(`${excerpt(written)} is a folder. Give the path of a script.`);
    const copy = await holdCopy(record.file.folder, files);
    held.push(copy);
    const originalFolder = locate ? undefined : folderOnDisk(record.file.folder);
    const path = meant.file;
    const own = {
      copy: copy.folder,
      label: originalFolder ? undefined : folder,
      // A bare name, or a path in a folder that the workdir has too, may be a file that is to be written.
      isOwn: (given: string) =>
        given.includes("/") &&
        files.some((file) => file.path === given) &&
        !hasEntry(workdir, given.split("/", 1).join()),
    };
    return {
      call: { name: entry.name, path, args, ...(stdin !== undefined && { stdin }) },
      job: toJob({
        path,
        args: args.map((each) => inCopy(each, own)),
        interpreters,
        env,
        sources,
        workdir,
        skillFolder: copy.folder,
        originalFolder,
      }),
    };
  });
}

async function run(
  job: ScriptJob,
  input: string | undefined,
  { runner, timeout = 60_000 }: ScriptOptions,
  signal: AbortSignal | undefined,
): Promise<ScriptResult> {
  const before = await fileStates(job.workdir);
  const [out, err] = [new Output(), new Output()];
  const isolated = await runner.isolate(job);
  const { command, env = job.env, stdin = input } = isolated;
  const exitCode = await runProcess(command, {
    cwd: job.workdir,
    env,
    stdin,
    timeout,
    signal,
    sinks: [out.add, err.add],
  }).finally(() => isolated.cleanUp?.());
  const changed = [...(await fileStates(job.workdir))].filter(([path, view]) => before.get(path) !== view);
  const errors = withoutTagCharacters(err.text(ERROR_SHARE));
  const cure = exitCode === 0 ? undefined : missingPackage(errors);
  const stderr = cure ? `${errors}\n[${cure}]\n` : errors;
  return {
    exitCode,
    stdout: withoutTagCharacters(out.text(OUTPUT_SHARE - resultShare(bodyText(stderr)))),
    stderr,
    timedOut: exitCode === null,
    files: changed.map(([path]) => path).sort(),
  };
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
