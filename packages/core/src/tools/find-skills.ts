import { z } from "zod";
import { match, search } from "../late.ts";
import { type SkillInfo, toInfo } from "../model/skill.ts";
import { beforeCutFlag, withoutTagCharacters } from "../model/tag-characters.ts";
import { cutAt } from "../model/text.ts";
import { encode } from "../model/utf8.ts";
import { bodyText, nameText } from "../prompt/as-text.ts";
import { skillLine } from "../prompt/render-catalog.ts";
import { fittingPrefix, MAX_RESULT_BYTES } from "../prompt/result-size.ts";
import type { Skills } from "../skills/skills.ts";
import { pageByName } from "./page.ts";
import { defineTool, type SkillTool, type ToolOptions } from "./skill-tool.ts";

/** The result of `search_skills`, `list_skills` and `match_skills`. */
export interface FoundSkills {
  skills: SkillInfo[];
  /** From `list_skills`, when there are more: the `cursor` of the next page. */
  nextCursor?: string;
  /** Tells the model what was left out, or how to get the next page. */
  note?: string;
}

const PAGE_BYTES = 16_000;
/** The byte budget for the note that names the matches whose descriptions did not fit. */
const NAMES_BYTES = 16_000;
const MAX_DESCRIPTION_LENGTH = 2000;
const MAX_RESULTS = 50;

const SEARCH = {
  name: "search_skills",
  description:
    "Find the skills that fit a task, best first. It matches words in their names, descriptions and instructions, " +
    "so include the tools, formats and subjects involved. Then call load_skill with a name.",
  inputSchema: z.object({
    query: z.string().describe("A few words about the task, or the whole task."),
    limit: z.int().min(1).max(MAX_RESULTS).optional().describe("How many skills to return. Default 10."),
  }),
};

const LIST = {
  name: "list_skills",
  description:
    "List every skill's name and description, in pages. To find a skill for a task, search_skills is quicker.",
  inputSchema: z.object({
    cursor: z
      .string()
      .optional()
      .describe("The cursor that the page before gave. Leave it out for the first page."),
  }),
};

const MATCH = {
  name: "match_skills",
  description:
    "Find the skills that apply to the files you are working on, and those that always apply. " +
    "Then call load_skill for each.",
  inputSchema: z.object({
    paths: z.array(z.string()).describe("File paths relative to the project's root, such as src/app.ts."),
  }),
};

/**
 * Creates the `search_skills` tool.
 *
 * @example
 * ```ts
 * const tool = searchSkillsTool(new Skills({ sources: ["./skills"] }));
 * const { skills } = await tool.execute({ query: "fill in a PDF form", limit: 3 });
 * ```
 */
export function searchSkillsTool(
  skills: Skills,
  options: ToolOptions = {},
): SkillTool<{ query: string; limit?: number }, FoundSkills> {
  return defineTool(SEARCH, skills, options, async ({ query, limit }, view) => {
    const results = await search(view, query, limit);
    return results.length > 0
      ? describeOrName(results, MAX_RESULT_BYTES - NAMES_BYTES)
      : { skills: [], note: "No skill has these words." };
  });
}

export function listSkillsTool(
  skills: Skills,
  options: ToolOptions,
): SkillTool<{ cursor?: string }, FoundSkills> {
  return defineTool(LIST, skills, options, async ({ cursor }, view) => {
    const all = view.skills;
    const { items, nextCursor } = pageByName(all, cursor, (rest) => countFitting(rest, PAGE_BYTES));
    if (nextCursor === undefined) return { skills: items.map(shortInfo) };
    const note = `These are ${items.length} of ${all.length} skills. For more, call again with the cursor ${nextCursor}`;
    return { skills: items.map(shortInfo), nextCursor, note };
  });
}

export function matchSkillsTool(
  skills: Skills,
  options: ToolOptions,
): SkillTool<{ paths: string[] }, FoundSkills> {
  return defineTool(MATCH, skills, options, async ({ paths }, view) =>
    describeOrName(await match(view, paths), PAGE_BYTES),
  );
}

/** Renders found skills for a model, one line each, as in the skill list of the system prompt. */
export function foundText({ skills, note }: FoundSkills): string {
  return (skills.map(skillLine).join("") + bodyText(note ?? "")).trimEnd() || "There are no such skills.";
}

/** Describes as many skills as fit in `maxBytes`, and lists only the names of the rest in `note`. */
function describeOrName(skills: readonly SkillInfo[], maxBytes: number): FoundSkills {
  const count = countFitting(skills, maxBytes);
  if (count === skills.length) return { skills: skills.map(shortInfo) };
  const described = skills.slice(0, count).map(shortInfo);
  const others = skills.slice(count).map((skill) => nameText(skill.name));
  const note = `${others.length} more skills match, too many to describe: ${others.join(", ")}`;
  const markIfCut = (prefix: string): string =>
    prefix === note ? note : `${prefix}… Narrow the request to see the rest.`;
  const render = (prefix: string): string => foundText({ skills: described, note: markIfCut(prefix) });
  return { skills: described, note: markIfCut(fittingPrefix(note, render, NAMES_BYTES)) };
}

function shortInfo(skill: SkillInfo): SkillInfo {
  const shorten = (written: string): string => {
    const text = withoutTagCharacters(written);
    if (text.length <= MAX_DESCRIPTION_LENGTH) return text;
    return `${beforeCutFlag(cutAt(text, MAX_DESCRIPTION_LENGTH))}… (load the skill for the rest)`;
  };
  return toInfo({
    ...skill,
    description: shorten(skill.description),
    whenToUse: skill.whenToUse && shorten(skill.whenToUse),
  });
}

/** Counts the leading skills that fit in `maxBytes`, both as text and as JSON. The first skill always counts. */
function countFitting(skills: readonly SkillInfo[], maxBytes: number): number {
  let bytes = 0;
  const firstOverBudget = skills.findIndex((skill) => {
    const shown = shortInfo(skill);
    bytes += Math.max(encode(skillLine(shown)).length, encode(`${JSON.stringify(shown)},`).length);
    return bytes > maxBytes;
  });
  return firstOverBudget === -1 ? skills.length : Math.max(1, firstOverBudget);
}
