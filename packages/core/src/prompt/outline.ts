import { nameText } from "./as-text.ts";

/** A file, or a folder with the paths of all that lies below it. */
interface Item {
  path: string;
  below: string[];
}

/**
 * Lists files in about `budget` characters. Folders are expanded from the smallest up, and those that do not fit are
 * shown as a count: `forms.md, scripts/fill.py, schemas/ (40 files)`.
 *
 * @param paths - The files below `folder`, which is empty or ends with a slash.
 * @param listed - Files that the caller has already listed. The count of a folder that has one says "more files".
 */
export function outline(
  paths: readonly string[],
  folder: string,
  budget: number,
  listed: readonly string[] = [],
): string {
  const partlyListed = new Set(listed.flatMap(foldersAbove));
  const label = (item: Item): string => labelOf(item, partlyListed.has(item.path));
  const cost = (items: Item[]): number => items.reduce((sum, item) => sum + label(item).length + 2, 0);

  const items = new Set(itemsIn(folder, paths));
  let used = cost([...items]);
  const collapsed = [...items].filter(({ below }) => below.length > 0);
  while (collapsed.length > 0 && used <= budget) {
    const smallest = collapsed.sort((a, b) => b.below.length - a.below.length).pop() as Item;
    const inside = itemsIn(smallest.path, smallest.below);
    const usedIfExpanded = used - cost([smallest]) + cost(inside);
    if (usedIfExpanded > budget) continue;
    used = usedIfExpanded;
    items.delete(smallest);
    for (const item of inside) items.add(item);
    collapsed.push(...inside.filter(({ below }) => below.length > 0));
  }

  // If even the top level exceeds the budget, folders take priority, since each stands for several files.
  const shown: Item[] = [];
  let omittedFiles = 0;
  let free = budget;
  for (const item of [...items].sort((a, b) => b.below.length - a.below.length)) {
    free -= cost([item]);
    if (free >= 0) shown.push(item);
    else omittedFiles += Math.max(1, item.below.length);
  }
  const labels = shown.sort((a, b) => (a.path < b.path ? -1 : 1)).map(label);
  if (omittedFiles > 0) labels.push(`and ${omittedFiles} more`);
  return labels.join(", ");
}

function itemsIn(folder: string, paths: readonly string[]): Item[] {
  const items = new Map<string, Item>();
  for (const path of paths) {
    const own = path.slice(0, path.indexOf("/", folder.length) + 1 || undefined);
    const item = items.get(own) ?? { path: own, below: [] };
    items.set(own, item);
    if (own !== path) item.below.push(path);
  }
  return [...items.values()];
}

/** Returns `a/` and `a/b/` for `a/b/c.md`. */
function foldersAbove(path: string): string[] {
  return Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1));
}

function labelOf({ path, below }: Item, isPartlyListed: boolean): string {
  if (below.length === 0) return nameText(path);
  const noun = below.length === 1 ? "file" : "files";
  return `${nameText(path)} (${below.length} ${isPartlyListed ? "more " : ""}${noun})`;
}
