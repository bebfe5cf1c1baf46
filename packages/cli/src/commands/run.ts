import { fstatSync, mkdtempSync, readdirSync, readFileSync, rmdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { terminalText } from "@skillspool/core";
import { handleOf } from "@skillspool/core/adapter";
import { bubblewrap, runSkillScriptTool, type ScriptResult, unsandboxed } from "@skillspool/core/scripts";
import { countOption, type Flags, UsageError } from "../command.ts";
import { asUsage, openSkills } from "../open-skills.ts";
import { count, note, oneLine, print, printJson, shortPath } from "../output.ts";
import { explaining } from "./actions.ts";

const NAMED_FILES = 20;

export async function run([name = "", path = ""]: string[], flags: Flags): Promise<boolean> {
  const skills = await openSkills(flags);
  const skill = await skills.read(name).catch(explaining(skills, flags));
  const workdir = flags.workdir ?? mkdtempSync(join(tmpdir(), "skillspool-work-"));
  // Exiting kills the script and removes the copy of its skill, which a signal left to itself would not.
  for (const [signal, code] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 }))
    process.once(signal, () => process.exit(code));
  process.once("exit", () => {
    if (flags.workdir === undefined && readdirSync(workdir).length === 0) rmdirSync(workdir);
  });

  const runner = flags.unsandboxed
    ? unsandboxed()
    : asUsage(() => bubblewrap({ network: flags.network, readOnly: flags["read-only"] }));
  // A pipe may never end, so the script gets the pipe itself. It does not get a terminal, or a file that it could reopen.
  const input = fstatSync(0);
  const pipe = input.isFIFO() || input.isSocket() ? 0 : undefined;
  const stdin = input.isFile() ? readFileSync(0, "utf8") : undefined;
  const tool = asUsage(() =>
    runSkillScriptTool(skills, {
      runner: { isolate: async (job) => ({ ...(await runner.isolate(job)), stdin: pipe }) },
      workdir,
      timeout: countOption("timeout", flags.timeout),
      interpreters: Object.fromEntries((flags.interpreter ?? []).map(toInterpreter)),
    }),
  );
  // A person may start a skill that is hidden from models.
  const result = await tool.execute({ name: await handleOf(skill), path, args: flags.rest ?? [], stdin });
  if (flags.json) printJson({ ...result, workdir });
  else report(result, workdir);
  return result.exitCode === 0;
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
