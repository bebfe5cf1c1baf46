import { childLocation, type Folder, lineage, type SkillFile } from "./folder.ts";

/**
 * Gives each SKILL.md what the side files around it say: its plugin, and whether only people may start it. It returns
 * the files for which that has changed, and drops their records.
 *
 * @param folders - The folders that have side files, outermost first.
 */
export function applySideFiles(files: readonly SkillFile[], folders: readonly Folder[]): SkillFile[] {
  /** Plugins' names by location. `undefined` stands for a broken manifest. */
  const plugins = new Map<string, string | undefined>();
  const explicitOnly = new Set<Folder>();
  for (const folder of folders) {
    for (const { facts } of folder.listing?.sideFiles ?? []) {
      if (facts.explicitOnly) explicitOnly.add(folder);
      for (const { path, name } of facts.plugins ?? []) {
        const location =
          path.length > 0 ? childLocation(folder, path.join(folder.tree.separator)) : folder.location;
        const isBroken = plugins.has(location) && plugins.get(location) === undefined;
        if (!isBroken) plugins.set(location, name);
      }
    }
  }

  const changed: SkillFile[] = [];
  for (const file of files) {
    const owner =
      plugins.size > 0 ? lineage(file.folder).find(({ location }) => plugins.has(location)) : undefined;
    const plugin = owner && plugins.get(owner.location);
    const isPluginUnknown = owner !== undefined && plugin === undefined;
    const isHidden = explicitOnly.has(file.folder);
    if (file.plugin === plugin && file.isPluginUnknown === isPluginUnknown && file.explicitOnly === isHidden)
      continue;
    Object.assign(file, { plugin, isPluginUnknown, explicitOnly: isHidden, record: undefined });
    changed.push(file);
  }
  return changed;
}
