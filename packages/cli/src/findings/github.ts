import { sep } from "node:path";
import { terminalText } from "@skillspool/core";
import type { Finding } from "@skillspool/core/authoring";
import { shortMessage, shortPath, withoutCommands } from "../output.ts";

/** A GitHub workflow command. Its parts are escaped, so that no text from a skill can start another. */
export function toAnnotation({ severity, code, message, path, line, column }: Finding): string {
  // GitHub places an annotation by its path from the workspace, whatever the step's folder.
  const file = terminalText(
    shortPath(path, process.env.GITHUB_WORKSPACE || ".").replaceAll(sep, "/"),
  ).replace(/[%\n:,]/g, encodeURIComponent);
  const text = withoutCommands(shortMessage(message)).replaceAll("%", "%25");
  return `::${severity} file=${withoutCommands(file)},line=${line},col=${column},title=${code}::${text}\n`;
}
