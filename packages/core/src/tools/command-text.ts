import type { CommandResult, ScriptResult } from "../model/workspace.ts";
import { bodyText } from "../prompt/as-text.ts";
import { outline } from "../prompt/outline.ts";
import { truncateToResult } from "../prompt/result-size.ts";

const FILES_BUDGET = 1200;

/** Renders a command's or a script's result for a model. What Skillspool says comes first, so no output can pass for it. */
export function commandText(result: CommandResult | ScriptResult): string {
  const { exitCode, stdout, stderr, timedOut } = result;
  const isScript = "files" in result;
  const parts = [
    timedOut
      ? `The ${isScript ? "script" : "command"} ran out of time, and was stopped.`
      : `Exit code: ${exitCode}`,
  ];
  if (isScript && result.files.length > 0)
    parts.push(`Files made or changed: ${outline(result.files, "", FILES_BUDGET)}`);
  if (stdout) parts.push(`\nOutput:\n${bodyText(stdout).trimEnd()}`);
  if (stderr) parts.push(`\nStderr:\n${bodyText(stderr).trimEnd()}`);
  return truncateToResult(parts.join("\n"));
}
