import { cutAt } from "../model/text.ts";
import { findFences } from "../parse/fences.ts";
import { readFrontmatter } from "../parse/frontmatter.ts";
import { requirementsOf } from "../parse/requirements.ts";
import { descriptionText } from "./as-text.ts";

/** The specification's limit for `compatibility`. */
const LONGEST_VALUE = 500;
/** A header without a match is spared the YAML parser. */
const KEY = /\b(?:compatibility|requires)\\?["']?\s*:/;

/** Returns a line for each of a SKILL.md's `compatibility`, required programs and required variables that it has. */
export function needsLines(content: string): string {
  const fences = findFences(content);
  if (typeof fences === "string" || !KEY.test(content.slice(fences.start, fences.end))) return "";
  const frontmatter = readFrontmatter(content, fences, { name: "", description: "" });
  const { programs, variables } = requirementsOf(frontmatter);
  const compatibility = frontmatter.compatibility || "";
  return (
    line("Compatibility", typeof compatibility === "string" ? compatibility : JSON.stringify(compatibility)) +
    line("Requires programs", programs.join(", ")) +
    line("Requires environment variables", variables.join(", "))
  );
}

function line(label: string, value: string): string {
  const text = descriptionText({ description: value });
  return text && `${label}: ${text.length > LONGEST_VALUE ? `${cutAt(text, LONGEST_VALUE)}…` : text}\n`;
}
