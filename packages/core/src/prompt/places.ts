import type { Locate } from "../model/locate.ts";
import { lastName } from "../model/paths.ts";
import { FOLDER_PLACEHOLDER, PLUGIN_PLACEHOLDER, type SkillEntry } from "../model/skill.ts";
import type { View } from "../skills/view.ts";

/** Decides where a model is told that a skill's files are. */
export interface Places {
  locate?: Locate | undefined;
  /** Copies a skill into the caller's workspace, and returns the folder of the copy. It wins over `locate`. */
  copy?: ((view: View, name: string) => Promise<string>) | undefined;
}

const IN_PLUGIN = String.raw`(?<plugin>${PLUGIN_PLACEHOLDER.source})(?:/skills/(?<skill>[\w.-]+))?`;
/** A skill's own folder, or a folder of its plugin, as bodies write it. */
export const ANY_FOLDER: string = `(?<folder>${FOLDER_PLACEHOLDER.source})|${IN_PLUGIN}`;

/** Returns a match of `ANY_FOLDER`, given by its groups, with `folder` in place of what means the skill's own folder. */
export function fillFolder(
  written: string,
  groups: Record<string, string | undefined>,
  skill: SkillEntry,
  folder: string,
): string {
  const own = folder.replace(/\/$/, "");
  if (groups.folder || groups.skill === lastName(skill.rootPath)) return own;
  return skill.isPluginRoot ? own + written.slice(groups.plugin?.length) : written;
}

/** Returns the path of a skill's folder to show to a model. With a workspace, the skill is copied there first. */
export async function folderFor(view: View, skill: SkillEntry, { locate, copy }: Places): Promise<string> {
  if (copy) return copy(view, skill.name);
  return (await locate?.(skill.name, "")) ?? skill.rootPath;
}

/** Returns a skill's body with the folder of its copy in place of the placeholders. Without a workspace they stay. */
export function bodyFor(skill: SkillEntry & { body: string }, folder: string, { copy }: Places): string {
  if (!copy) return skill.body;
  return skill.body.replace(new RegExp(ANY_FOLDER, "g"), (written, ...rest) =>
    fillFolder(written, rest.at(-1), skill, folder),
  );
}
