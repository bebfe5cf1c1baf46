import { joinPath } from "../model/paths.ts";
import { type Folder, lineage, type SkillFile } from "./folder.ts";

/**
 * Gives each SKILL.md what the side files around it say: its plugin, and whether only people may start it. It gives
 * the files for which that has changed, whose records are void.
 *
 * @param folders - Those that have side files.
 * @param outerPlugin - The plugin that the root itself lies in.
 */
export function applySideFiles(
  files: readonly SkillFile[],
  folders: readonly Folder[],
  outerPlugin: string | undefined,
): SkillFile[] {
  const plugins = new Map<string, string>();
  const explicitOnly = new Set<Folder | undefined>();
  for (const folder of folders) {
    for (const { name: fileName, says } of folder.listing?.sideFiles ?? []) {
      if (says.explicitOnly) explicitOnly.add(folder.parent);
      for (const { path, name } of says.plugins ?? []) {
        const location = locate(folder, path);
        // A plugin's own manifest counts before a marketplace's word for it.
        if (location && (fileName === "plugin.json" || !plugins.has(location))) plugins.set(location, name);
      }
    }
  }

  const nearestPlugin = (folder: Folder): string | undefined =>
    plugins.get(lineage(folder).find(({ location }) => plugins.has(location))?.location ?? "");
  return files.filter((file) => {
    const plugin = (plugins.size > 0 ? nearestPlugin(file.folder) : undefined) ?? outerPlugin;
    const isExplicitOnly = explicitOnly.size > 0 && explicitOnly.has(file.folder);
    if (file.plugin === plugin && file.explicitOnly === isExplicitOnly) return false;
    file.plugin = plugin;
    file.explicitOnly = isExplicitOnly;
    file.record = undefined;
    return true;
  });
}

function locate(folder: Folder, path: string[]): string | undefined {
  const [start, names] = path[0] === ".." ? [folder.parent, path.slice(1)] : [folder, path];
  return (
    start && names.reduce((location, name) => joinPath(location, name, start.tree.separator), start.location)
  );
}
