import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { CLI, OPENSKILLS } from "../commands.ts";
import { examplesIn, inScratch } from "../examples.ts";
import { type Job, type Sample, timed } from "../sample.ts";

type Run = (...args: string[]) => Promise<[number, string]>;

/** Runs whole processes in a project whose `.claude/skills` is the tree, with an empty home folder. */
function inProject(root: string, work: (run: Run) => Promise<Sample>): Promise<Sample> {
  return inScratch((cwd) => {
    mkdirSync(join(cwd, ".claude"));
    symlinkSync(root, join(cwd, ".claude", "skills"), "junction");
    const env = { ...process.env, HOME: join(cwd, "home"), NO_COLOR: "1" };
    return work(async (...args) => {
      const [time, result] = await timed(() =>
        spawnSync(process.execPath, args, { cwd, env, maxBuffer: 2 ** 30 }),
      );
      const foundFaults = result.status === 1 && ["validate", "test", "pack"].includes(args[1] ?? "");
      if (result.status !== 0 && !foundFaults) throw new Error(`${args.join(" ")} failed: ${result.stderr}`);
      return [time, result.stdout.toString()];
    });
  });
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
    const { name, asset } = (await examplesIn(root))(0);
    const figures: Sample["figures"] = {
      "node, doing nothing": (await run("--input-type=module", "-e", ""))[0],
    };
    const commands = [
      ["read", name],
      ["asset", name, asset],
      ["match", "src/a.ts"],
      ["search", name],
      ["prompt"],
      ["why", name],
      ["validate", root],
      ["test", root],
      ["pack", "--source", root, "--out", "site"],
      ["new", "fresh", "--source", "new"],
    ];
    for (const args of commands) figures[`skillspool ${args[0]}`] = (await run(CLI, ...args))[0];
    return { figures };
  });
