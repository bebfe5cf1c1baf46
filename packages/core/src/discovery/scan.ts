import { type Diagnostic, sameDiagnostics } from "../errors/diagnostic.ts";
import { compareFolders, type Folder, lineage, type SkillFile } from "./folder.ts";
import { compareRecords } from "./precedence.ts";
import type { SkillRecord } from "./record.ts";
import { sorted, type Task } from "./task.ts";
import type { Tree } from "./tree.ts";
import { type Walk, type WalkOptions, walk } from "./walk.ts";

/** Every SKILL.md in one source. It is the same object for as long as nothing changes. */
export interface Scan {
  /** Sorted by name, and within a name the winner first. One real file is there once. */
  readonly records: readonly SkillRecord[];
  /** About folders, symlinks and side files. Each record holds its own. */
  readonly diagnostics: readonly Diagnostic[];
}

/**
 * Walks a tree, and sorts its records. Its `scan` is `previous` itself if nothing has changed.
 *
 * @param problems - What is already known to be wrong with the source.
 */
export function* scanTree(
  root: Folder,
  options: WalkOptions,
  previous?: Scan,
  problems: Diagnostic[] = [],
): Task<{ scan: Scan; walked: Walk }> {
  const walked = yield* walk(root, options);
  const diagnostics = problems.concat(walked.diagnostics);
  let now = walked.records;
  if (now.some(({ file }) => file.isSymlink))
    now = onePerFile(
      now.sort((a, b) => compareFolders(a.file.folder, b.file.folder)),
      (record) => record,
    );
  if (previous) {
    const added = new Set(now);
    yield;
    const unchanged = previous.records.filter((record) => added.delete(record));
    yield;
    const isSame = added.size === 0 && unchanged.length === previous.records.length;
    if (isSame && sameDiagnostics(previous.diagnostics, diagnostics)) return { scan: previous, walked };
    // The unchanged records are in order already, which makes the sort cost little more than the added ones.
    now = [...unchanged, ...added];
  }
  return { scan: { records: yield* sorted(now, compareRecords), diagnostics }, walked };
}

/** One way to reach a SKILL.md. */
interface Route {
  file: SkillFile;
  /** Routes in different scopes never compete. */
  scope?: string | undefined;
  isLastResort?: boolean;
}

/**
 * One real file is one skill, however many paths lead to it. Of the items for one file, this keeps the one with the
 * most direct route, or else the first. The item that is kept takes the place of the first.
 */
export function onePerFile<Item>(items: readonly Item[], routeOf: (item: Item) => Route): Item[] {
  const result: Item[] = [];
  const positions = new Map<Tree, Map<string, number>>();
  for (const item of items) {
    const route = routeOf(item);
    const { folder, real } = route.file;
    const inTree = positions.get(folder.tree) ?? new Map<string, number>();
    positions.set(folder.tree, inTree);
    const key = (route.scope ?? "") + real;
    const position = inTree.get(key) ?? result.length;
    inTree.set(key, position);
    const other = result[position];
    if (other === undefined || indirection(route) < indirection(routeOf(other))) result[position] = item;
  }
  return result;
}

/** 0 for a route through no symlink, 1 through a folder's, 2 through the file's own, and more for a last resort. */
function indirection({ file, isLastResort }: Route): number {
  const base = isLastResort ? 3 : 0;
  if (file.isSymlink) return base + 2;
  return lineage(file.folder).some(({ via, parent }) => via && parent) ? base + 1 : base;
}
