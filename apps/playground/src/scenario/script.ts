import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SkillError, Skills } from "@skillspool/core";
import { bubblewrap, runSkillScriptTool } from "@skillspool/core/scripts";
import { skillsFolder } from "../folder.ts";
import { heading, show } from "./narrate.ts";

const CALL = {
  name: "profile-csv",
  path: "scripts/profile.mjs",
  stdin: "city,people\nOslo,709000\nBergen,\nBodø,about 53000\n",
};

/** It runs the example's script whatever the folder, since a tour must not run a script that no one has chosen. */
export async function runExampleScript(): Promise<string[]> {
  heading("scripts", "an example skill's script, in bubblewrap");
  const workdir = mkdtempSync(join(tmpdir(), "skillspool-tour-"));
  const skills = new Skills({ sources: [skillsFolder(undefined)] });
  try {
    const { exitCode, stdout, stderr } = await runSkillScriptTool(skills, {
      runner: bubblewrap(),
      workdir,
    }).execute(CALL);
    show(`run_skill_script ${JSON.stringify(CALL)}`, stdout, 5);
    return exitCode === 0 ? [] : [`the script failed: ${stderr}`];
  } catch (error) {
    if (!(error instanceof SkillError && error.code === "no-sandbox")) throw error;
    show("skipped", error.message);
    return [];
  } finally {
    rmSync(workdir, { recursive: true });
  }
}
