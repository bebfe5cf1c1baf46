// Runs one scenario through all four packages, and fails unless they agree. Usage: start [DIR]
import { SkillError, Skills, terminalText } from "@skillspool/core";
import { makePlan } from "./agent/plan.ts";
import { skillsFolder } from "./folder.ts";
import { throughCli } from "./scenario/cli.ts";
import { throughCore } from "./scenario/core.ts";
import { throughMcp } from "./scenario/mcp.ts";
import { throughMiddleware } from "./scenario/middleware.ts";
import { paint } from "./scenario/narrate.ts";
import { differences } from "./scenario/observation.ts";
import { showSharing } from "./scenario/sharing.ts";
import { carryOutExample } from "./scenario/workspace.ts";

async function start(folder: string): Promise<string[]> {
  const skills = new Skills({ sources: [folder], maxAge: Infinity });
  const plan = await makePlan(skills);
  if (!plan)
    return [`${folder} has no skill that a model could load. To see why, run skillspool validate on it.`];
  console.log(terminalText(`Skillspool, on the skills in ${folder}`));

  const core = await throughCore(skills, plan);
  const others = {
    middleware: await throughMiddleware(skills, plan),
    cli: throughCli(folder, plan, new Set((await skills.forModel().list()).map(({ name }) => name))),
    mcp: await throughMcp(folder, plan),
  };
  const faults = Object.entries(others).flatMap(([layer, observed]) =>
    differences(core, observed).map((field) => `${layer} differs from core in: ${field}`),
  );
  faults.push(...(await carryOutExample()), ...(await showSharing()));
  return core.refusal === "" ? [...faults, "the escape was not refused"] : faults;
}

const faults = await start(skillsFolder(process.argv[2])).catch((error: unknown) => {
  if (error instanceof SkillError) return [error.message];
  throw error;
});
if (faults.length > 0) {
  console.error(terminalText(faults.join("\n")));
  process.exitCode = 1;
} else {
  console.log(
    `\n${paint("green", "All four agree")} on the list, the skill, the asset, the refusal and the match.`,
  );
  console.log("To explore in a browser, run: npx -y pnpm@12.31.0 playground [DIR]");
}
