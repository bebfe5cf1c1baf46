import type { Skills } from "../skills/skills.ts";
import { searchSkillsTool } from "../tools/find-skills.ts";
import { loadSkillTool } from "../tools/load-skill.ts";
import { readSkillAssetTool } from "../tools/read-skill-asset.ts";
import type { SkillTool, ToolOptions } from "../tools/skill-tool.ts";
import { type WorkspaceOptions, workspaceTools } from "./workspace-tools.ts";

/** Which tools an agent gets. */
export interface AgentToolOptions extends ToolOptions, Omit<WorkspaceOptions, "workspace"> {
  /** With `false`, skills are copied into the `workspace`, but the model gets no tools for it: it has a shell already. */
  workspaceTools?: boolean;
}

/** The tools for a model that has the list in its system text, `load_skill` first. */
export function agentTools(
  skills: Skills,
  options: AgentToolOptions,
): [ReturnType<typeof loadSkillTool>, ...SkillTool[]] {
  const { workspace } = options;
  const inWorkspace = workspace === undefined ? [] : workspaceTools(skills, { ...options, workspace });
  return [
    loadSkillTool(skills, options),
    readSkillAssetTool(skills, options),
    searchSkillsTool(skills, options),
    ...(options.workspaceTools === false ? [] : inWorkspace),
  ];
}
