import { nameText } from "./as-text.ts";

/** A file, or a folder with the paths of all that lies below it. */
interface Item {
  path: string;
  below: string[];
}

/**
 * Names files within about `room` characters. Folders are opened from the smallest up, and those that do not fit stay
 * a count: `forms.md, scripts/fill.py, schemas/ (40 files)`.
 *
 * @param paths - Those below `folder`, which is empty or ends with a slash.
 * @param listed - Files that the reader has just been given. The count of a folder that has one says "more files".
 */
export function outline(
  paths: readonly string[],
  folder: string,
  room: number,
  listed: readonly string[] = [],
): string {
  const started = new Set(listed.flatMap(foldersAbove));
  const label = (item: Item): string => labelOf(item, started.has(item.path));
  const cost = (items: Item[]): number => items.reduce((sum, item) => sum + label(item).length + 2, 0);

  const items = new Set(itemsIn(folder, paths));
  let used = cost([...items]);
  const closed = [...items].filter(({ below }) => below.length > 0);
  while (closed.length > 0 && used <= room) {
    const smallest = closed.sort((a, b) => b.below.length - a.below.length).pop() as Item;
    const inside = itemsIn(smallest.path, smallest.below);
    const usedIfOpen = used - cost([smallest]) + cost(inside);
    if (usedIfOpen > room) continue;
    used = usedIfOpen;
    items.delete(smallest);
    for (const item of inside) items.add(item);
    closed.push(...inside.filter(({ below }) => below.length > 0));
  }

  // If the folder itself holds too much, its folders come first, since each stands for several files.
  const kept: Item[] = [];
  let left = 0;
  let free = room;
  for (const item of [...items].sort((a, b) => b.below.length - a.below.length)) {
    free -= cost([item]);
    if (free >= 0) kept.push(item);
    else left += Math.max(1, item.below.length);
  }
  const labels = kept.sort((a, b) => (a.path < b.path ? -1 : 1)).map(label);
  return [...labels, ...(left > 0 ? [`and ${left} more`] : [])].join(", ");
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

/** `a/b/c.md` gives `a/` and `a/b/`. */
function foldersAbove(path: string): string[] {
  return Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1));
}

function labelOf({ path, below }: Item, isStarted: boolean): string {
  if (below.length === 0) return nameText(path);
  const noun = below.length === 1 ? "file" : "files";
  return `${nameText(path)} (${below.length} ${isStarted ? "more " : ""}${noun})`;
}
