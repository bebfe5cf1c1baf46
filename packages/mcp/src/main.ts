import { type Skills, standardSources } from "@skillspool/core";
import { skillsFromFlags } from "@skillspool/core/adapter/command-line";
import manifest from "../package.json" with { type: "json" };
import { HELP, readSettings, type Settings } from "./command/arguments.ts";
import { diagnosticLogger, log, logError } from "./command/log.ts";
import { startStdio } from "./command/stdio.ts";
import { serverFactory } from "./server/factory.ts";
import { Outbox } from "./server/outbox.ts";
import { reportingOnce } from "./server/reporter.ts";

async function serve(skills: Skills, { source, budget, http }: Settings): Promise<void> {
  // A bad source ends the process now, rather than failing every request.
  const first = await skills.snapshot();
  if (first.skills.length === 0) {
    const fix = first.excluded > 0 ? "The filters leave them all out." : "See --source.";
    log(`no skills to serve in ${source ? "the sources" : "the standard folders"}. ${fix}`);
  }
  const report = reportingOnce(diagnosticLogger());
  const options = { budget, onDiagnostic: report };
  const announce = http
    ? await (await import("./command/http.ts")).startHttp(skills, options, http)
    : startStdio(serverFactory(skills, { ...options, showsPaths: true, outbox: new Outbox() }));
  skills.subscribe((snapshot) => {
    snapshot.diagnostics.forEach(report);
    announce();
  }, logError);
}

function fail(error: unknown, exitCode: number): void {
  logError(error);
  process.exitCode = exitCode;
}

// The reader of the log may go away, which is no reason to stop serving.
process.stderr.on("error", () => {});

async function main(): Promise<void> {
  const settings = readSettings(process.argv.slice(2), process.env);
  if (settings.show) return console.log(settings.show === "help" ? HELP : manifest.version);
  const skills = await skillsFromFlags(settings, { defaultSources: () => standardSources({ live: true }) });
  await serve(skills, settings).catch((error) => fail(error, 1));
}

main().catch((wrongCall) => fail(wrongCall, 2));
