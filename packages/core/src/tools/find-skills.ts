import { z } from "zod";
import { match, search } from "../late.ts";
import { type SkillInfo, toInfo } from "../model/skill.ts";
import { beforeCutFlag, withoutTagCharacters } from "../model/tag-characters.ts";
import { cutAt } from "../model/text.ts";
import { encode } from "../model/utf8.ts";
import { bodyText, nameText } from "../prompt/as-text.ts";
import { skillLine } from "../prompt/render-catalog.ts";
import { fittingStart, MAX_RESULT_BYTES } from "../prompt/result-size.ts";
import type { Skills } from "../skills/skills.ts";
import { pageByName } from "./page.ts";
import { defineTool, type SkillTool, type ToolOptions } from "./skill-tool.ts";

/** The result of `search_skills`, `list_skills` and `match_skills`. */
export interface FoundSkills {
  skills: SkillInfo[];
  /** From `list_skills`, when there are more: the `cursor` of the next page. */
  nextCursor?: string;
  /** Says what was left out, or how to go on. */
  note?: string;
}

const PAGE_BYTES = 16_000;
/** The room for naming the skills that a result has no room to describe. */
const NAMES_BYTES = 16_000;
const LONGEST_DESCRIPTION = 2000;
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

/** The `search_skills` tool. */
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
    if (nextCursor === undefined) return { skills: items.map(brief) };
    const note = `These are ${items.length} of ${all.length} skills. For more, call again with the cursor ${nextCursor}`;
    return { skills: items.map(brief), nextCursor, note };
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

/** Skills as text for a model, in the form of the list. */
export function foundText({ skills, note }: FoundSkills): string {
  return (skills.map(skillLine).join("") + bodyText(note ?? "")).trimEnd() || "There are no such skills.";
}

function describeOrName(skills: readonly SkillInfo[], room: number): FoundSkills {
  const count = countFitting(skills, room);
  if (count === skills.length) return { skills: skills.map(brief) };
  const described = skills.slice(0, count).map(brief);
  const others = skills.slice(count).map((skill) => nameText(skill.name));
  const note = `${others.length} more skills match, too many to describe: ${others.join(", ")}`;
  const cut = (start: string): string =>
    start === note ? note : `${start}… Narrow the request to see the rest.`;
  const start = fittingStart(note, (each) => foundText({ skills: described, note: cut(each) }), NAMES_BYTES);
  return { skills: described, note: cut(start) };
}

function brief(skill: SkillInfo): SkillInfo {
  const shorten = (written: string): string => {
    const text = withoutTagCharacters(written);
    if (text.length <= LONGEST_DESCRIPTION) return text;
    return `${beforeCutFlag(cutAt(text, LONGEST_DESCRIPTION))}… (load the skill for the rest)`;
  };
  return toInfo({
    ...skill,
    description: shorten(skill.description),
    whenToUse: skill.whenToUse && shorten(skill.whenToUse),
  });
}

/** How many of the skills fit in some bytes, as text and as data. It is at least one, if there are any. */
function countFitting(skills: readonly SkillInfo[], room: number): number {
  let bytes = 0;
  const over = skills.findIndex((skill) => {
    const shown = brief(skill);
    bytes += Math.max(encode(skillLine(shown)).length, encode(`${JSON.stringify(shown)},`).length);
    return bytes > room;
  });
  return over === -1 ? skills.length : Math.max(1, over);
}
