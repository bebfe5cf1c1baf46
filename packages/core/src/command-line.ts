/**
 * The options that Skillspool's two commands share. It promises users nothing, and may change in any release. It is
 * apart from `adapter`, whose tools would make every command load zod.
 *
 * @module @skillspool/core/adapter/command-line
 */
import type { GivenSource } from "./skills/options.ts";
import { Skills } from "./skills/skills.ts";

/** The values of `--source`, `--include` and `--ignore`. */
interface SkillFlags {
  source?: string[];
  include?: string[];
  ignore?: string[];
}

/**
 * Returns the skills that the flags select. It reads nothing yet.
 *
 * @param options - `defaultSources` is called if there is no `--source`.
 * @throws `TypeError` for a bad value.
 */
export async function skillsFromFlags(
  { source, include, ignore }: SkillFlags,
  options: { defaultSources: () => GivenSource[]; maxAge?: number },
): Promise<Skills> {
  const sources = source ? await Promise.all(source.map(parseSource)) : options.defaultSources();
  return new Skills({ sources, include, ignore, maxAge: options.maxAge });
}

/** Whether a `--source` is the URL of a site. */
export function isSite(text: string): boolean {
  return /^https?:\/\//i.test(text);
}

/**
 * Parses an option that counts something, such as `--budget`.
 *
 * @throws `TypeError` unless the value is a whole number or `Infinity`.
 */
export function parseCount(option: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (/^(?:\d+|Infinity)$/.test(value)) return Number(value);
  throw new TypeError(`--${option} takes a whole number, not "${value}".`);
}

/** Turns one `--source` into a source. The code for each kind of source loads only when that kind is given. */
async function parseSource(text: string): Promise<GivenSource> {
  if (!isSite(text)) return text;
  const { remote } = await import("./sources/remote/remote.ts");
  return remote(text);
}
