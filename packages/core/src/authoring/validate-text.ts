import { type Limits, resolveLimits } from "../model/limits.ts";
import { encode } from "../model/utf8.ts";
import { parseWhole } from "../parse/read-bytes.ts";
import type { Finding } from "./finding.ts";
import { inspect, repair } from "./inspect.ts";

/** How to check the text of a SKILL.md. */
export interface TextOptions {
  /** The name of the folder that it is meant for. Without it, the name is not compared with one. */
  folder?: string;
  /** Makes every breach of the Agent Skills specification an error, extra keys included. */
  strict?: boolean;
  limits?: Limits;
}

/** Checks the text of a SKILL.md. Links are not checked, since there are no files. */
export function validateText(text: string, options: TextOptions = {}): Finding[] {
  return inspect(...prepare(text, options)).findings;
}

/** Mends the findings that are `fixable`. The result reads as the same skill, and ends with the same body. */
export function repairText(text: string, options: TextOptions = {}): string {
  const repaired = repair(...prepare(text, options));
  return repaired === undefined ? text : (text.startsWith("\ufeff") ? "\ufeff" : "") + repaired;
}

function prepare(text: string, { folder, strict = false, limits }: TextOptions): Parameters<typeof inspect> {
  const options = { path: "SKILL.md", limits: resolveLimits(limits), folder, strict };
  return [parseWhole(encode(text), options), options];
}
