import { childLocation, type Folder, type Listing, lineage, type SkillFile } from "./folder.ts";

/** Plugins' names by their folders' locations. `undefined` stands for a plugin whose manifest is broken. */
export type Plugins = Map<string, string | undefined>;

/** Adds the plugins that a folder's side files name. A later claim to a folder wins, unless the earlier is broken. */
export function addPlugins(plugins: Plugins, folder: Folder): void {
  for (const { path, name } of folder.listing?.sideFiles.flatMap(({ facts }) => facts.plugins ?? []) ?? []) {
    const location =
      path.length > 0 ? childLocation(folder, path.join(folder.tree.separator)) : folder.location;
    const isBroken = plugins.has(location) && plugins.get(location) === undefined;
    if (!isBroken) plugins.set(location, name);
  }
}

/** Gives a SKILL.md its nearest plugin, and its folder's policy. If either has changed, the file's record is dropped. */
export function applySideFiles(file: SkillFile, plugins: Plugins): void {
  const owner =
    plugins.size > 0 ? lineage(file.folder).find(({ location }) => plugins.has(location)) : undefined;
  const plugin = owner && plugins.get(owner.location);
  const isPluginUnknown = owner !== undefined && plugin === undefined;
  const { sideFiles } = file.folder.listing as Listing;
  const explicitOnly = sideFiles.length > 0 && sideFiles.some(({ facts }) => facts.explicitOnly);
  if (
    file.plugin === plugin &&
    file.isPluginUnknown === isPluginUnknown &&
    file.explicitOnly === explicitOnly
  )
    return;
  Object.assign(file, { plugin, isPluginUnknown, explicitOnly, record: undefined });
}
