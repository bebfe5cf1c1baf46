import { z } from "zod";
import type { Pinnable } from "../library/state.ts";
import type { SkillInfo } from "../model/skill.ts";
import { cutAt } from "../model/text.ts";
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

const PAGE_LENGTH = 16_000;
const LONGEST_DESCRIPTION = 2000;
const MAX_RESULTS = 50;

const search = {
  name: "search_skills",
  description:
    "Find the skills that fit a task, best first. It matches words in their names, descriptions and instructions, " +
    "so include the tools, formats and subjects involved. Then call load_skill with a name.",
  inputSchema: z.object({
    query: z.string().describe("A few words about the task, or the whole task."),
    limit: z.int().min(1).max(MAX_RESULTS).optional().describe("How many skills to return. Default 10."),
  }),
};

const list = {
  name: "list_skills",
  description:
    "List every skill's name and description, in pages. To find a skill for a task, search_skills is quicker.",
  inputSchema: z.object({
    cursor: z
      .string()
      .optional()
      .describe("The nextCursor of the page before. Leave it out for the first page."),
  }),
};

const match = {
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
  skills: Pinnable,
  options: ToolOptions = {},
): SkillTool<{ query: string; limit?: number }, FoundSkills> {
  return defineTool(search, skills, options, async ({ query, limit }, state) => {
    const results = await state.search(query, limit);
    return results.length > 0
      ? { skills: results.map(brief) }
      : { skills: [], note: "No skill has these words." };
  });
}

export function listSkillsTool(
  skills: Pinnable,
  options: ToolOptions,
): SkillTool<{ cursor?: string }, FoundSkills> {
  return defineTool(list, skills, options, async ({ cursor }, state) => {
    const all = state.snapshot.skills;
    const { items, nextCursor } = pageByName(all, cursor, countFitting);
    if (nextCursor === undefined) return { skills: items.map(brief) };
    const note = `These are ${items.length} of ${all.length} skills. Call again with nextCursor as cursor for more.`;
    return { skills: items.map(brief), nextCursor, note };
  });
}

export function matchSkillsTool(
  skills: Pinnable,
  options: ToolOptions,
): SkillTool<{ paths: string[] }, FoundSkills> {
  return defineTool(match, skills, options, async ({ paths }, state) => {
    const matched = await state.match(paths);
    const count = countFitting(matched);
    if (count === matched.length) return { skills: matched.map(brief) };
    const others = matched.slice(count).map((skill) => skill.name);
    const note = `${others.length} more skills match, too many to describe: ${others.join(", ")}`;
    const cut =
      note.length > PAGE_LENGTH ? `${cutAt(note, PAGE_LENGTH)}… Pass fewer paths to see the rest.` : note;
    return { skills: matched.slice(0, count).map(brief), note: cut };
  });
}

function brief({ name, description }: SkillInfo): SkillInfo {
  if (description.length <= LONGEST_DESCRIPTION) return { name, description };
  return { name, description: `${cutAt(description, LONGEST_DESCRIPTION)}… (load the skill for the rest)` };
}

/** How many of the skills fill a page. It is at least one, if there are any. */
function countFitting(skills: readonly SkillInfo[]): number {
  let length = 0;
  const over = skills.findIndex((skill) => {
    length += JSON.stringify(brief(skill)).length + 1;
    return length > PAGE_LENGTH;
  });
  return over === -1 ? skills.length : Math.max(1, over);
}
