import { spawnSync } from "node:child_process";
import type { SkillInfo } from "@skillspool/core";
import type { Plan } from "../agent/plan.ts";
import { commandOf } from "./command-of.ts";
import { heading, namesLine, show } from "./narrate.ts";
import type { Observation } from "./observation.ts";

/** @param forModel - The names that a model may use. The CLI is for people, so it matches the others too. */
export function throughCli(folder: string, plan: Plan, forModel: Set<string>): Observation {
  heading("cli", "the skillspool command, as a child process");
  const run = (command: string, options: string[], ...args: string[]): { stdout: string; stderr: string } =>
    spawnSync(
      process.execPath,
      [commandOf("@skillspool/cli"), command, "--source", folder, ...options, "--", ...args],
      {
        encoding: "utf8",
        maxBuffer: 2 ** 28,
      },
    );
  const lastLine = (text: string): string => text.trimEnd().split("\n").at(-1) ?? "";

  show("skillspool list", lastLine(run("list", []).stderr));
  const prompt = run("prompt", []);
  show("skillspool prompt", lastLine(prompt.stderr));
  const { skill } = JSON.parse(run("read", ["--json"], plan.name).stdout);
  show(`skillspool read ${plan.name}`, skill.body);
  const asset = run("asset", [], plan.name, plan.asset).stdout;
  show(`skillspool asset ${plan.name} ${plan.asset}`, asset);
  const refusal = lastLine(run("asset", [], plan.name, plan.escape).stderr);
  show(`skillspool asset ${plan.name} ${plan.escape}`, refusal);
  const matched = JSON.parse(run("match", ["--json"], plan.path).stdout).matched.map(
    ({ name }: SkillInfo) => name,
  );
  show(`skillspool match ${plan.path}`, namesLine(matched));
  return {
    list: prompt.stdout.trimEnd(),
    skill: skill.body,
    asset,
    refusal: refusal.replace("error: ", ""),
    matched: matched.filter((name: string) => forModel.has(name)),
  };
}
