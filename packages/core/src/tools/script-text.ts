import type { ScriptResult } from "../model/script.ts";
import { bodyText } from "../prompt/as-text.ts";
import { outline } from "../prompt/outline.ts";
import { withinResult } from "../prompt/result-size.ts";

const FILES_ROOM = 1200;

/** A run as text for a model. What Skillspool says comes first, so that no output can pass for it. */
export function scriptText({ exitCode, stdout, stderr, timedOut, files }: ScriptResult): string {
  const parts = [
    timedOut ? "The script ran out of time, and was stopped." : `Exit code: ${exitCode}`,
    files.length > 0 && `Files made or changed: ${outline(files, "", FILES_ROOM)}`,
    stdout && `\nOutput:\n${bodyText(stdout).trimEnd()}`,
    stderr && `\nErrors:\n${bodyText(stderr).trimEnd()}`,
  ];
  return withinResult(parts.filter(Boolean).join("\n"));
}
