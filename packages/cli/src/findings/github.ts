import { sep } from "node:path";
import { type Diagnostic, terminalText } from "@skillspool/core";
import { type Flags, UsageError } from "../command.ts";
import { shortMessage, shortPath, withoutCommands } from "../output.ts";

/** A GitHub workflow command. Its parts are escaped, so that no text from a skill can start another. */
export function toAnnotation({ severity, code, message, path, line = 1, column = 1 }: Diagnostic): string {
  // GitHub places an annotation by its path from the workspace, whatever the step's folder.
  const file = terminalText(
    shortPath(path, process.env.GITHUB_WORKSPACE || ".").replaceAll(sep, "/"),
  ).replace(/[%\n:,]/g, encodeURIComponent);
  const text = withoutCommands(shortMessage(message)).replaceAll("%", "%25");
  return `::${severity} file=${withoutCommands(file)},line=${line},col=${column},title=${code}::${text}\n`;
}

export function reportFormat({ format = "text", json }: Flags): "text" | "github" | "json" {
  if (format !== "text" && format !== "github")
    throw new UsageError(`--format is text or github, not "${format}".`);
  if (json && format === "github") throw new UsageError("give --json or --format github, not both.");
  return json ? "json" : format;
}
