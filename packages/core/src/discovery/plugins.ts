import {
  childLocation,
  childRealPath,
  type Folder,
  type Listing,
  lineage,
  type SkillFile,
} from "./folder.ts";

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
  const isPluginRoot = plugin !== undefined && holdsManifest(file.folder);
  if (
    file.plugin === plugin &&
    file.isPluginRoot === isPluginRoot &&
    file.isPluginUnknown === isPluginUnknown &&
    file.explicitOnly === explicitOnly
  )
    return;
  Object.assign(file, { plugin, isPluginUnknown, isPluginRoot, explicitOnly, record: undefined });
}

/** The side files of a source's root include the manifests above it, which are not the folder's own. */
function holdsManifest(folder: Folder): boolean {
  const own =
    folder.listing?.sideFiles.filter(({ path }) => path.startsWith(childRealPath(folder, ""))) ?? [];
  return own.some(({ facts }) => facts.plugins?.some(({ path }) => path.length === 0));
}
