import { basename } from "node:path";
import { z } from "zod";
import { limitsOf, type SkillCatalog } from "../catalog/skill-catalog.ts";
import { skillNotFound } from "../errors/close-names.ts";
import { SkillError } from "../errors/errors.ts";
import type { Skill } from "../skill.ts";
import { Skills } from "../skills/skills.ts";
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
  skills: Skills | SkillCatalog,
  options: ToolOptions = {},
): SkillTool<{ name: string }, LoadedSkill> {
  const model = skills instanceof Skills ? skills.forModel() : undefined;
  return defineTool(definition, options, async ({ name }) => {
    const skill = model ? await model.read(name) : getForModel(skills as SkillCatalog, name);
    const finder =
      model ?? new Skills({ sources: [skill.rootPath], limits: limitsOf(skills as SkillCatalog) });
    return {
      name: skill.name,
      description: skill.description,
      content: skill.content,
      path: (await options.locate?.(skill.name, "")) ?? skill.rootPath,
      primaryFile: (await options.locate?.(skill.name, basename(skill.path))) ?? skill.path,
      // The scan that found the skill a moment ago serves for its assets too.
      ...(await cappedAssets(finder.forModel({ maxAge: Infinity }), skill.name)),
    };
  });
}

function getForModel(catalog: SkillCatalog, name: string): Skill {
  const usable = catalog.listSkills().filter((skill) => skill.modelInvocable);
  const wanted = name.normalize();
  const skill = usable.find((each) => each.name === wanted);
  if (skill) return skill;
  const names = usable.map((each) => each.name);
  throw skillNotFound(name, names);
}

async function cappedAssets(
  skills: Skills,
  name: string,
): Promise<Pick<LoadedSkill, "assets" | "assetsNote">> {
  try {
    const all = await skills.listAssets(name);
    const assets = all.sort((a, b) => a.split("/").length - b.split("/").length).slice(0, MAX_ASSETS);
    if (assets.length === all.length) return { assets };
    const assetsNote = `The list is capped: these are ${assets.length} of ${all.length} files. The others can be read by path too.`;
    return { assets, assetsNote };
  } catch (error) {
    if (!(error instanceof SkillError)) throw error;
    return { assets: [], assetsNote: `The skill's files could not be listed (${error.code}).` };
  }
}
