import { type Limits, resolveLimits } from "../model/limits.ts";
import { encode } from "../model/utf8.ts";
import { parseWhole } from "../parse/read-bytes.ts";
import type { Finding } from "./finding.ts";
import { inspect, repair } from "./inspect.ts";

/** How to check the text of a SKILL.md. */
export interface TextOptions {
  /** The name of the skill's folder. Without it, `name` is not compared with the folder's. */
  folder?: string;
  /** Makes every breach of the Agent Skills specification an error, extra keys included. */
  strict?: boolean;
  limits?: Limits;
}

/**
 * Checks the text of a SKILL.md. Markdown links are not checked, since there are no files.
 *
 * @example
 * ```ts
 * const findings = validateText("---\nname: deploy\n---\nShip it.\n");
 * console.log(findings[0]?.code); // "no-description"
 * ```
 */
export function validateText(text: string, options: TextOptions = {}): Finding[] {
  return inspect(...prepare(text, options)).findings;
}

/**
 * Fixes the findings that are `fixable`. The result loads as the same skill, and ends with the same body.
 *
 * @example
 * ```ts
 * repairText("---\nname: trip\ndescription: Plans: trains\n---\n");
 * // '---\nname: trip\ndescription: "Plans: trains"\n---\n'
 * ```
 */
export function repairText(text: string, options: TextOptions = {}): string {
  const repaired = repair(...prepare(text, options));
  if (repaired === undefined) return text;
  return text.startsWith("\ufeff") ? `\ufeff${repaired}` : repaired;
}

function prepare(text: string, { folder, strict = false, limits }: TextOptions): Parameters<typeof inspect> {
  const options = { path: "SKILL.md", limits: resolveLimits(limits), folder, strict };
  return [parseWhole(encode(text), options), options];
}
