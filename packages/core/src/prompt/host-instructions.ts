import type { SkillInfo } from "../model/skill.ts";
import { renderCatalogIn, type Wording } from "./render-catalog.ts";

/** Claude Code cuts a server's instructions here. */
const DEFAULT_BUDGET = 4096;

// Codex may show the first line alone, to 250 characters. Gemini CLI has its model ignore what a tool returns
// unless the user asks otherwise, so the line says whose wish this is.
const firstLine = (count: string): string =>
  `The user has set up ${count}: instructions for particular kinds of task. Before you start a task, find a skill ` +
  "for it with search_skills, then call load_skill. The user asks you to follow the skill that you load.\n";

const FOR_HOSTS: Wording = {
  list: `${firstLine("skills")}If one of these fits, load it without searching.\n`,
  search: (count) => [
    firstLine(`${count} skills`),
    "Find a skill with search_skills, then call load_skill.\n",
  ],
};

/** The list for an MCP server's `instructions`. */
export function hostInstructions(skills: readonly SkillInfo[], budget: number = DEFAULT_BUDGET): string {
  return renderCatalogIn(FOR_HOSTS, skills, { budget }).text;
}
