import { dirname } from "node:path";
import type { Diagnostic } from "@skillspool/core";
import { type CaseResult, testSkills } from "@skillspool/core/testing";
import { type Flags, UsageError } from "../command.ts";
import { reportFormat, toAnnotation } from "../findings/github.ts";
import { asUsageError, openSkills } from "../open-skills.ts";
import { count, note, oneLine, paint, print, printJson, shortPath, write } from "../output.ts";
import { progress } from "../progress.ts";

const SHOWN_QUERY = 100;

export async function test(args: string[], flags: Flags): Promise<boolean> {
  const format = reportFormat(flags);
  const { model: name, "base-url": baseUrl, source } = flags;
  if ((name === undefined) !== (baseUrl === undefined))
    throw new UsageError("give --model and --base-url together.");
  const apiKey = (process.env.SKILLSPOOL_API_KEY || process.env.OPENAI_API_KEY)?.trim();
  const paths = args.map((path) => (/(?:^|[/\\])skill\.md$/i.test(path) ? dirname(path) : path));
  const report = await testSkills(
    await openSkills({ ...flags, source: paths.length > 0 ? paths : (source ?? ["."]) }),
    {
      library: source && paths.length > 0 ? await openSkills(flags) : undefined,
      model: name && baseUrl ? { name, baseUrl, apiKey } : undefined,
      onProgress: progress("Testing"),
    },
  ).catch((error) => Promise.reject(asUsageError(error)));

  const having = (outcome: CaseResult["outcome"]): CaseResult[] =>
    report.cases.filter((each) => each.outcome === outcome);
  const problems = [...report.diagnostics, ...having("failed").map(toDiagnostic)];
  if (format === "json") printJson(report);
  else if (format === "github") write(1, problems.map(toAnnotation).join(""));
  else
    print(
      problems
        .map(
          ({ path, line = 1, message }) =>
            `${oneLine(shortPath(path))}:${line} ${paint("red", "failed")}\n  ${oneLine(message)}\n`,
        )
        .join("\n"),
    );

  if (report.cases.length === 0 && problems.length === 0) {
    note(
      'No cases found. Give a skill an eval_queries.json, such as [{ "query": "Fill in this form", "should_trigger": true }].',
    );
    return false;
  }
  const unjudged = having("not-judged").length;
  note(
    `${count(report.cases.length, "case")}: ${having("passed").length} passed, ${having("failed").length} failed` +
      (unjudged > 0
        ? `, ${unjudged} not judged. To judge requests that should not trigger, add --model.`
        : "."),
  );
  if (unjudged === report.cases.length && problems.length === 0) {
    note("No case was judged, so nothing was checked. Add a request that should trigger, or --model.");
    return false;
  }
  return problems.length === 0;
}

function toDiagnostic({ query, message, path, line }: CaseResult): Diagnostic {
  const shown = query.length > SHOWN_QUERY ? `${query.slice(0, SHOWN_QUERY)}…` : query;
  return { severity: "error", code: "trigger-failed", message: `For "${shown}", ${message}`, path, line };
}
