import { Skills, standardSources } from "@skillspool/core";
import manifest from "../package.json" with { type: "json" };
import { HELP, readSettings, type Settings } from "./command/arguments.ts";
import { diagnosticLogger, log, logError } from "./command/log.ts";
import { startStdio } from "./command/stdio.ts";
import { serverFactory } from "./server/factory.ts";
import { Outbox } from "./server/outbox.ts";
import { reportingOnce } from "./server/reporter.ts";

async function serve(skills: Skills, { sources, budget, http }: Settings): Promise<void> {
  // A bad source ends the process now, rather than failing every request.
  const first = await skills.snapshot();
  if (first.skills.length === 0) {
    const cure = first.excluded > 0 ? "The filters leave them all out." : "See --source.";
    log(`no skills to serve in ${sources?.join(", ") ?? "the standard folders"}. ${cure}`);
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

try {
  const settings = readSettings(process.argv.slice(2), process.env);
  const { show, sources, include, ignore } = settings;
  if (show) console.log(show === "help" ? HELP : manifest.version);
  else
    serve(
      new Skills({ sources: sources ?? standardSources({ live: true }), include, ignore }),
      settings,
    ).catch((error) => fail(error, 1));
} catch (wrongCall) {
  fail(wrongCall, 2);
}
