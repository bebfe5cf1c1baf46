import { SkillCatalog } from "../skills/skill-catalog.ts";
import type { Skills } from "../skills/skills.ts";
import { listSkillsTool, matchSkillsTool, searchSkillsTool } from "./find-skills.ts";
import { loadSkillTool } from "./load-skill.ts";
import { readSkillAssetTool } from "./read-skill-asset.ts";
import type { SkillTool, ToolOptions } from "./skill-tool.ts";

/**
 * `load_skill`, `read_skill_asset`, `search_skills`, `list_skills` and `match_skills`; for a `SkillCatalog`,
 * `load_skill` alone. None of them shows a skill that is filtered or sets `disable-model-invocation`.
 */
export function skillTools(skills: Skills | SkillCatalog, options: ToolOptions = {}): SkillTool[] {
  if (skills instanceof SkillCatalog) return [loadSkillTool(skills, options)];
  const makers = [loadSkillTool, readSkillAssetTool, searchSkillsTool, listSkillsTool, matchSkillsTool];
  return makers.map((make) => make(skills, options));
}
