import { formatDiagnostic, Skills, standardSources } from "@skillspool/core";
import manifest from "../package.json" with { type: "json" };
import { HELP, readSettings } from "./command/arguments.ts";
import { log, logError } from "./command/log.ts";
import { pollChanges } from "./command/poll-changes.ts";
import { startStdio } from "./command/stdio.ts";
import { skillsServerFactory } from "./server/factory.ts";

async function main(): Promise<void> {
  const { show, sources, include, ignore, budget, http } = readSettings(process.argv.slice(2), process.env);
  if (show) return console.log(show === "help" ? HELP : manifest.version);

  const used = sources ?? standardSources();
  const skills = new Skills({ sources: used, include, ignore });
  // A bad source ends the process now, rather than failing every request.
  const first = await skills.snapshot();
  if (first.skills.length === 0)
    log(`no skills in ${used.join(", ") || "the standard folders"}. See --source.`);
  const factory = skillsServerFactory(skills, {
    budget,
    onDiagnostic: (diagnostic) => log(`${diagnostic.severity}: ${formatDiagnostic(diagnostic)}`),
  });

  if (http) await (await import("./command/http.ts")).startHttp(factory, http);
  else pollChanges(skills, first, startStdio(factory));
}

main().catch((error: unknown) => {
  logError(error);
  process.exitCode = error instanceof TypeError ? 2 : 1;
});
