import type { ScriptResult } from "../model/script.ts";
import { bodyText } from "../prompt/as-text.ts";
import { outline } from "../prompt/outline.ts";
import { truncateToResult } from "../prompt/result-size.ts";

const FILES_OUTLINE_BUDGET = 1200;

/** Renders a script's result for a model. The status comes first, so that the script's output cannot imitate it. */
export function scriptText({ exitCode, stdout, stderr, timedOut, files }: ScriptResult): string {
  const parts = [timedOut ? "The script ran out of time, and was stopped." : `Exit code: ${exitCode}`];
  if (files.length > 0) parts.push(`Files made or changed: ${outline(files, "", FILES_OUTLINE_BUDGET)}`);
  if (stdout) parts.push(`\nOutput:\n${bodyText(stdout).trimEnd()}`);
  if (stderr) parts.push(`\nErrors:\n${bodyText(stderr).trimEnd()}`);
  return truncateToResult(parts.join("\n"));
}
