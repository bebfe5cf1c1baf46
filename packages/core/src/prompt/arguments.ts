import { lastName } from "../model/paths.ts";
import { FOLDER_PLACEHOLDER, type Skill } from "../model/skill.ts";

/** What a user gave a skill: as typed, or already split into words. */
export type Arguments = string | readonly string[];

/** `$ARGUMENTS`, `$ARGUMENTS[1]`, `$1` or `$name`, perhaps after a backslash. `$5.00` and `$1,000` are prices. */
const ARGUMENT = String.raw`(?<escape>\\)?\$(?:ARGUMENTS\[(?<index>\d+)\]|(?<all>ARGUMENTS)\b|(?<digits>\d+)(?![\w]|[.,]\d)|(?<name>[a-zA-Z_]\w*))`;
const IN_PLUGIN = String.raw`\$\{CLAUDE_PLUGIN_ROOT\}/skills/(?<skill>[\w.-]+)`;
const PLACEHOLDER = new RegExp(`(?<folder>${FOLDER_PLACEHOLDER.source})|${IN_PLUGIN}|${ARGUMENT}`, "g");
/** A word as a shell takes it. A quote that is never closed, as in `don't`, is an ordinary character. */
const WORD = /(?:"(?:[^"\\]|\\[\s\S])*"|(?<![\p{L}\p{N}])'[^']*'|\\[\s"']|\S)+/gu;
const QUOTING = /"((?:[^"\\]|\\[\s\S])*)"|(?<![\p{L}\p{N}])'([^']*)'|\\([\s"'])/gu;
/** A program in which `$2` is a field, up to the end of its quoted text or its line. */
const AWK = /\b[gmn]?awk\b[^'\n]{0,200}(?:'[^']{0,2000}'|.*)/g;

export function asTyped(args: Arguments): string {
  if (typeof args === "string") return args.trim();
  return args
    .map((word) => (args.length > 1 && /^$|[\s"']/.test(word) ? `"${word.replace(/["\\]/g, "\\$&")}"` : word))
    .join(" ");
}

/**
 * Gives a function that fills in a skill's placeholders in one pass, so that no argument is taken for one, and says
 * whether any took an argument. `$1` and `$name` count only where the header says that the skill takes arguments.
 */
export function fillerFor(
  skill: Skill,
  folder: string,
  args: Arguments,
): (text: string) => { text: string; usesArguments: boolean } {
  const words = typeof args === "string" ? splitWords(args) : args;
  const declared = /^[ \t]*arguments[ \t]*:/im.test(
    skill.content.slice(0, skill.content.length - skill.body.length),
  )
    ? Object.entries(skill.frontmatter).find(([key]) => key.toLowerCase() === "arguments")?.[1]
    : undefined;
  const names = (Array.isArray(declared) ? declared : String(declared ?? "").split(/[\s,]+/)).map((each) =>
    String(each?.name ?? each),
  );
  const takesWords = declared !== undefined || skill.argumentHint !== undefined;

  return (text) => {
    const programs = takesWords ? [...text.matchAll(AWK)] : [];
    const inProgram = (at: number): boolean =>
      programs.some(({ index, 0: program }) => index <= at && at < index + program.length);
    let usesArguments = false;
    const filled = text.replace(PLACEHOLDER, (written, ...rest) => {
      const groups: Record<string, string | undefined> = rest.at(-1);
      const { all, index, digits, name } = groups;
      if (groups.folder || groups.skill)
        return groups.folder || groups.skill === lastName(skill.rootPath)
          ? folder.replace(/\/$/, "")
          : written;
      if (digits && (!takesWords || inProgram(rest.at(-3)))) return written;
      if (name && !names.includes(name)) return written;
      if (groups.escape) return written.slice(1);
      const value = all
        ? asTyped(args)
        : name
          ? (words[names.indexOf(name)] ?? "")
          : words[Number(index ?? digits)];
      usesArguments ||= value !== undefined;
      return value ?? written;
    });
    return { text: filled, usesArguments };
  };
}

/** Whether a skill's body has a placeholder for any argument. */
export function takesArguments(skill: Skill): boolean {
  return fillerFor(skill, "", new Array(100).fill(""))(skill.body).usesArguments;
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
