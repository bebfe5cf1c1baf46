import type { Diagnostic } from "../errors/diagnostic.ts";
import { Lines } from "../errors/lines.ts";
import { markTagCharacters } from "../model/tag-characters.ts";
import { detach } from "../model/text.ts";
import type { Finding } from "./finding.ts";

const LONGEST_SOURCE = 2000;

/** Adds the source line to a diagnostic. One about a whole file or folder points at line 1, column 1. */
export function toFinding(diagnostic: Diagnostic, lines: Lines = new Lines(""), fixable = false): Finding {
  const { line = 1, column = 1 } = diagnostic;
  const source = detach(markTagCharacters(lines.read(line, column + LONGEST_SOURCE).trimEnd()));
  return { ...diagnostic, line, column, source, fixable };
}
