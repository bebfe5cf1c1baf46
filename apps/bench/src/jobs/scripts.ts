import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Job, type Sample, secondApart } from "../sample.ts";

/** About as many as Anthropic's docx skill has. */
const ASSETS = 60;
const BARE =
  "--unshare-all --die-with-parent --new-session --cap-drop ALL --clearenv --setenv PATH /usr/bin --ro-bind /usr /usr " +
  "--symlink usr/bin /bin --symlink usr/lib /lib --symlink usr/lib64 /lib64 --proc /proc --dev /dev --tmpfs /tmp";

interface Places {
  skill: string;
  script: string;
  workdir: string;
}

/** Times a script that does nothing but print, so that all of the time is what running it costs. */
async function measure(
  open: (places: Places) => Promise<() => Promise<{ stdout: string }>>,
): Promise<Sample> {
  const top = mkdtempSync(join(tmpdir(), "skillspool-bench-"));
  const [skill, workdir] = [join(top, "greet"), join(top, "work")];
  for (const folder of [join(skill, "scripts"), workdir]) mkdirSync(folder, { recursive: true });
  const script = join(skill, "scripts", "greet.sh");
  writeFileSync(join(skill, "SKILL.md"), "---\nname: greet\ndescription: Greets.\n---\n");
  writeFileSync(script, "echo hello");
  for (let index = 0; index < ASSETS; index++)
    writeFileSync(join(skill, "scripts", `${index}.xsd`), "x".repeat(20_000));

  const run = await open({ skill, script, workdir });
  const time = await secondApart(run);
  const answer = [(await run()).stdout];
  rmSync(top, { recursive: true });
  return { figures: { time }, answer };
}

export const runScript: Job = (root) =>
  measure(async ({ skill, workdir }) => {
    const { Skills } = await import("@skillspool/core");
    const { bubblewrap, runSkillScriptTool } = await import("@skillspool/core/scripts");
    const tool = runSkillScriptTool(new Skills({ sources: [skill, root] }).live(), {
      runner: bubblewrap(),
      workdir,
    });
    return () => tool.execute({ name: "greet", path: "scripts/greet.sh" });
  });

export const bareBubblewrap: Job = () =>
  measure(async ({ skill, script, workdir }) => {
    const folders = ["--ro-bind", skill, skill, "--bind", workdir, workdir, "--chdir", workdir];
    return () => promisify(execFile)("bwrap", [...BARE.split(" "), ...folders, "--", "bash", script]);
  });

export const sandboxRuntime: Job = async () => {
  const { SandboxManager } = await import("@anthropic-ai/sandbox-runtime");
  const sample = await measure(async ({ skill, script, workdir }) => {
    await SandboxManager.initialize({
      network: { allowedDomains: [], deniedDomains: [] },
      filesystem: { denyRead: [homedir()], allowRead: [skill], allowWrite: [workdir], denyWrite: [] },
    });
    return async () => {
      const [program = "", ...args] = (await SandboxManager.wrapWithSandboxArgv(`bash ${script}`)).argv;
      return promisify(execFile)(program, args, { cwd: workdir }).finally(() =>
        SandboxManager.cleanupAfterCommand(),
      );
    };
  });
  await SandboxManager.reset();
  return sample;
};
