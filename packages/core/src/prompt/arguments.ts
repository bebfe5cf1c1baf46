import type { Skill } from "../model/skill.ts";
import { ANY_FOLDER, fillFolder } from "./places.ts";

/** The arguments that a user passed to a skill: as typed, or already split into words. */
export type Arguments = string | readonly string[];

/** `$ARGUMENTS`, `$ARGUMENTS[1]`, `$1` or `$name`, perhaps after a backslash. `$5.00` and `$1,000` are prices. */
const ARGUMENT = String.raw`(?<escape>\\)?\$(?:ARGUMENTS\[(?<index>\d+)\]|(?<all>ARGUMENTS)\b|(?<digits>\d+)(?![\w]|[.,]\d)|(?<name>[a-zA-Z_]\w*))`;
const PLACEHOLDER = new RegExp(`${ANY_FOLDER}|${ARGUMENT}`, "g");
/** A word as a shell splits it. A quote that is never closed, as in `don't`, is an ordinary character. */
const WORD = /(?:"(?:[^"\\]|\\[\s\S])*"|(?<![\p{L}\p{N}])'[^']*'|\\[\s"']|\S)+/gu;
const QUOTING = /"((?:[^"\\]|\\[\s\S])*)"|(?<![\p{L}\p{N}])'([^']*)'|\\([\s"'])/gu;
/** An awk program, up to its closing quote or the end of its line. There, `$2` is a field and not an argument. */
const AWK = /\b[gmn]?awk\b[^'\n]{0,200}(?:'[^']{0,2000}'|.*)/g;

/** Returns arguments as one command line. If there are several words, those that need it are quoted. */
export function asTyped(args: Arguments): string {
  if (typeof args === "string") return args.trim();
  const needsQuotes = (word: string): boolean => args.length > 1 && /^$|[\s"']/.test(word);
  return args.map((word) => (needsQuotes(word) ? `"${word.replace(/["\\]/g, "\\$&")}"` : word)).join(" ");
}

/**
 * Returns a function that fills in a skill's placeholders, and reports whether any of them used an argument. It makes
 * one pass, so an argument that looks like a placeholder is not expanded. `$1` and `$name` count only if the header
 * says that the skill takes arguments.
 */
export function placeholderFiller(
  skill: Skill,
  folder: string,
  args: Arguments,
): (text: string) => { text: string; usesArguments: boolean } {
  const words = typeof args === "string" ? splitWords(args) : args;
  const declared = declaredArguments(skill);
  const names = (Array.isArray(declared) ? declared : String(declared ?? "").split(/[\s,]+/)).map((each) =>
    String(each?.name ?? each),
  );
  const takesPositional = declared !== undefined || skill.argumentHint !== undefined;

  return (text) => {
    const awkPrograms = takesPositional ? [...text.matchAll(AWK)] : [];
    const isInAwk = (at: number): boolean =>
      awkPrograms.some(({ index, 0: program }) => index <= at && at < index + program.length);
    let usesArguments = false;
    const filled = text.replace(PLACEHOLDER, (written, ...rest) => {
      const groups: Record<string, string | undefined> = rest.at(-1);
      const { all, index, digits, name } = groups;
      if (groups.folder || groups.plugin) return fillFolder(written, groups, skill, folder);
      if (digits && (!takesPositional || isInAwk(rest.at(-3)))) return written;
      if (name && !names.includes(name)) return written;
      if (groups.escape) return written.slice(1);
      let value: string | undefined;
      if (all) value = asTyped(args);
      else if (name) value = words[names.indexOf(name)] ?? "";
      else value = words[Number(index ?? digits)];
      usesArguments ||= value !== undefined;
      return value ?? written;
    });
    return { text: filled, usesArguments };
  };
}

/** Whether a skill's body has a placeholder for any argument. */
export function takesArguments(skill: Skill): boolean {
  return placeholderFiller(skill, "", new Array(100).fill(""))(skill.body).usesArguments;
}

/** Returns the value of the header's `arguments` key. The text is checked first, to avoid parsing YAML for nothing. */
function declaredArguments(skill: Skill): unknown {
  const header = skill.content.slice(0, skill.content.length - skill.body.length);
  if (!/^[ \t]*arguments[ \t]*:/im.test(header)) return undefined;
  return Object.entries(skill.frontmatter).find(([key]) => key.toLowerCase() === "arguments")?.[1];
}

function splitWords(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) =>
    word.replace(
      QUOTING,
      (_, double?: string, single?: string, escaped?: string) =>
        double?.replace(/\\(["\\])/g, "$1") ?? single ?? escaped ?? "",
    ),
  );
}
