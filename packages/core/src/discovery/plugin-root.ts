import type { SkillFile } from "./folder.ts";

/** Whether a skill's own folder holds a plugin's manifest, which makes that folder the plugin's root. */
export function isPluginRoot({ folder }: SkillFile): boolean {
  const plugins = folder.listing?.sideFiles.flatMap(({ facts }) => facts.plugins ?? []) ?? [];
  return plugins.some(({ path }) => path.length === 0);
}
