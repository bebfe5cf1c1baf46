import { sep } from "node:path";
import { terminalText } from "@skillspool/core";
import type { Finding } from "@skillspool/core/authoring";
import { shortMessage, shortPath } from "../output.ts";

/** A GitHub workflow command. Its parts are escaped, so that no text from a skill can start another. */
export function toAnnotation({ severity, code, message, path, line, column }: Finding): string {
  const file = terminalText(shortPath(path).replaceAll(sep, "/")).replace(/[%\n:,]/g, encodeURIComponent);
  const text = shortMessage(message).replaceAll("%", "%25");
  return `::${severity} file=${file},line=${line},col=${column},title=${code}::${text}`;
}
