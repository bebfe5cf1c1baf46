import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Skills } from "@skillspool/core";
import { CLI, OPENSKILLS } from "../commands.ts";
import { type Job, type Sample, timed } from "../sample.ts";
import { findExample } from "./library.ts";

type Run = (...args: string[]) => Promise<[number, string]>;

/** Runs whole processes in a project whose `.claude/skills` is the tree, with an empty home folder. */
async function inProject(root: string, work: (run: Run) => Promise<Sample>): Promise<Sample> {
  const cwd = mkdtempSync(join(tmpdir(), "skillspool-bench-"));
  mkdirSync(join(cwd, ".claude"));
  symlinkSync(root, join(cwd, ".claude", "skills"), "junction");
  const env = { ...process.env, HOME: join(cwd, "home"), NO_COLOR: "1" };
  try {
    return await work(async (...args) => {
      const [time, result] = await timed(() =>
        spawnSync(process.execPath, args, { cwd, env, maxBuffer: 2 ** 30 }),
      );
      const failedCheck = result.status === 1 && args.includes("validate");
      if (result.status !== 0 && !failedCheck) throw new Error(`${args.join(" ")} failed: ${result.stderr}`);
      return [time, result.stdout.toString()];
    });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export const cliList: Job = (root) =>
  inProject(root, async (run) => {
    const [time, out] = await run(CLI, "list");
    return { figures: { time }, answer: out.match(/^[^\t\n]+/gm) ?? [] };
  });

export const openskills: Job = (root) =>
  inProject(root, async (run) => {
    const [time, out] = await run(OPENSKILLS, "list");
    return { figures: { time }, answer: out.match(/(?<=^ {2})\S+(?= +\(project\))/gm) ?? [] };
  });

export const cliCommands: Job = (root) =>
  inProject(root, async (run) => {
    const { name, path } = await findExample(new Skills({ sources: [root] }));
    const figures: Sample["figures"] = {
      "node, doing nothing": (await run("--input-type=module", "-e", ""))[0],
    };
    const commands = [
      ["read", name],
      ["asset", name, path],
      ["match", "src/a.ts"],
      ["search", name],
      ["prompt"],
    ];
    for (const args of [
      ...commands,
      ["why", name],
      ["validate", root],
      ["new", "fresh", "--source", "new"],
    ]) {
      figures[`skillspool ${args[0]}`] = (await run(CLI, ...args))[0];
    }
    return { figures };
  });
