import { z } from "zod";
import { isLocal } from "../discovery/tree.ts";
import type { Pinnable, State } from "../library/state.ts";
import { lastName } from "../model/paths.ts";
import { defineTool, type SkillTool, type ToolOptions } from "./skill-tool.ts";

/** The result of `load_skill`. */
export interface LoadedSkill {
  name: string;
  description: string;
  /** The whole SKILL.md, frontmatter included. */
  content: string;
  /** The skill's folder. */
  path: string;
  /** Its SKILL.md. */
  primaryFile: string;
  /** Up to 100 of its assets, the shallowest first. */
  assets: string[];
  /** Present when `assets` is not all of them. */
  assetsNote?: string;
}

export const skillName = z.string().min(1).describe("The skill's exact name.");

const MAX_ASSETS = 100;
const definition = {
  name: "load_skill",
  description:
    "Load a skill's full instructions and the list of its files. Call it before starting a task that fits the " +
    "skill's description, then follow the instructions.",
  inputSchema: z.object({ name: skillName }),
};

/** The `load_skill` tool. It never serves a skill that sets `disable-model-invocation`. */
export function loadSkillTool(
  skills: Pinnable,
  options: ToolOptions = {},
): SkillTool<{ name: string }, LoadedSkill> {
  return defineTool(definition, skills, options, async ({ name }, state) => {
    const skill = await state.read(name);
    return {
      name: skill.name,
      description: skill.description,
      content: skill.content,
      path: (await options.locate?.(skill.name, "")) ?? skill.rootPath,
      primaryFile: (await options.locate?.(skill.name, lastName(skill.path))) ?? skill.path,
      ...(await cappedAssets(state, skill.name)),
    };
  });
}

async function cappedAssets(state: State, name: string): Promise<Pick<LoadedSkill, "assets" | "assetsNote">> {
  try {
    const all = await state.listAssets(name);
    const assets = all.sort((a, b) => a.split("/").length - b.split("/").length).slice(0, MAX_ASSETS);
    if (assets.length === all.length) return { assets };
    const assetsNote = `The list is capped: these are ${assets.length} of ${all.length} files. The others can be read by path too.`;
    return { assets, assetsNote };
  } catch (error) {
    if (!isLocal(error)) throw error;
    return { assets: [], assetsNote: `The skill's files could not be listed (${error.code}).` };
  }
}
