import { fstatSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { terminalText } from "@skillspool/core";
import { handleOf } from "@skillspool/core/adapter";
import {
  bubblewrap,
  runSkillScriptTool,
  type ScriptResult,
  type ScriptRunner,
  unsandboxed,
} from "@skillspool/core/scripts";
import { countOption, type Flags, UsageError } from "../command.ts";
import { asUsage, openSkills } from "../open-skills.ts";
import { count, note, oneLine, print, printJson, shortPath } from "../output.ts";
import { explaining } from "./actions.ts";

const NAMED_FILES = 20;
/**
 * Copies standard input into a new pipe. The script can open that as /dev/stdin even as another user, and never gets
 * a file of ours that it could reopen for writing. This runs outside the sandbox, so it reads no startup file and no PATH.
 */
const RELAY = [
  ..."/bin/bash --norc -p -c".split(" "),
  'exec < <(command -p cat); command -p chmod a+r /dev/stdin 2>/dev/null; exec "$@"',
  "bash",
];

export async function run([name = "", path = ""]: string[], flags: Flags): Promise<boolean> {
  const skills = await openSkills(flags);
  const skill = await skills.read(name).catch(explaining(skills, flags));
  const workdir = flags.workdir ?? mkdtempSync(join(tmpdir(), "skillspool-work-"));
  // Exiting kills the script and removes an unused folder, which a signal left to itself would not.
  for (const [signal, code] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 }))
    process.once(signal, () => process.exit(code));
  process.once("exit", () => {
    const isUnused =
      flags.workdir === undefined && readdirSync(workdir).every((name) => name === ".skillspool");
    if (isUnused) rmSync(workdir, { recursive: true });
  });

  const runner = flags.unsandboxed
    ? unsandboxed()
    : asUsage(() => bubblewrap({ network: flags.network, readOnly: flags["read-only"] }));
  const tool = asUsage(() =>
    runSkillScriptTool(skills, {
      runner: withInput(runner),
      env: Object.fromEntries((flags.env ?? []).map(toVariable)),
      environments: flags.environment,
      workdir,
      timeout: countOption("timeout", flags.timeout),
      interpreters: Object.fromEntries((flags.interpreter ?? []).map(toInterpreter)),
    }),
  );
  // A person may start a skill that is hidden from models.
  const result = await tool.execute({ name: await handleOf(skill), path, args: flags.rest ?? [] });
  if (flags.json) printJson({ ...result, workdir });
  else report(result, workdir);
  return result.exitCode === 0;
}

/** Gives the script this process's input, unless that is a terminal. A pipe may never end, so it is not read first. */
function withInput(runner: ScriptRunner): ScriptRunner {
  const input = fstatSync(0);
  if (!input.isFIFO() && !input.isSocket() && !input.isFile()) return runner;
  return {
    async isolate(job) {
      const isolated = await runner.isolate(job);
      // The commands that copy the skill go through the runner too, and must not use up the input.
      if (job.skillFolder === join(job.privateFolder, "skills")) return isolated;
      const relay = process.platform === "win32" ? [] : RELAY;
      return { ...isolated, command: [...relay, ...isolated.command], stdin: 0 };
    },
  };
}

function toVariable(option: string): [string, string] {
  const [, name, given] = /^([a-z_]\w*)(?:=(.*))?$/is.exec(option) ?? [];
  if (!name) throw new UsageError("--env takes NAME=VALUE, or the NAME of a variable to pass on.");
  const value = given ?? process.env[name];
  if (value === undefined)
    throw new UsageError(`--env ${name}: that variable is not set. Give ${name}=VALUE.`);
  return [name, value];
}

function toInterpreter(option: string): [string, string[]] {
  const [, extension, program] = /^\.?(\w+)=(.+)$/.exec(option) ?? [];
  if (!extension || !program)
    throw new UsageError("--interpreter takes an extension and a program, such as .py=venv/bin/python.");
  return [`.${extension.toLowerCase()}`, [program]];
}

function report({ exitCode, stdout, stderr, timedOut, files }: ScriptResult, workdir: string): void {
  print(terminalText(stdout));
  if (stderr) note(terminalText(stderr).trimEnd());
  if (files.length > 0) {
    const names = files.slice(0, NAMED_FILES).join(", ") + (files.length > NAMED_FILES ? ", …" : "");
    note(oneLine(`It wrote ${count(files.length, "file")} in ${shortPath(workdir)}: ${names}`));
  }
  if (timedOut) note("The script ran out of time, and was stopped. To give it more, use --timeout.");
  else if (exitCode !== 0) note(`The script exited with code ${exitCode}.`);
}
