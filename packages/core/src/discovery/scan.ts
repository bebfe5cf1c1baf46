import type { Diagnostic } from "../errors/diagnostic.ts";
import type { FileState, SkillSource } from "../sources/skill-source.ts";
import { type Awaitable, andThen, forEach, orElse, type Task } from "../tasks/task.ts";
import { type Found, pathInSource } from "./folder.ts";
import { isRecent, readHead, readHeads } from "./read-head.ts";
import { discoverAll, type RootOptions } from "./roots.ts";
import type { SkillFile } from "./skill-file.ts";

/** Every SKILL.md in some sources. A file's record is the same object for as long as the file is unchanged. */
export interface Inventory {
  files: SkillFile[];
  /** About folders and links. Each file holds its own. */
  diagnostics: Diagnostic[];
}

/** Scans sources, and reads only the files that changed. It gives `previous` itself if nothing did. */
export function* scan(
  sources: SkillSource[],
  options: RootOptions,
  previous: Inventory | undefined,
): Task<Inventory> {
  const { found, diagnostics } = yield* discoverAll(sources, options);
  if (!previous) return { files: yield* readHeads(found, options.limits), diagnostics };

  const known = new Map<SkillSource, Map<string, SkillFile>>();
  yield* forEach(previous.files, (file) => {
    const { source, path } = file.found.folder;
    known.set(source, (known.get(source) ?? new Map()).set(path, file));
  });

  const files: SkillFile[] = [];
  let kept = 0;
  yield* forEach(found, (each) => {
    const before = known.get(each.folder.source)?.get(each.folder.path);
    const now =
      before && samePlace(each, before.found) ? refresh(before, options) : readHead(each, options.limits);
    return andThen(now, (file) => {
      files.push(file);
      if (file === before) kept++;
    });
  });
  const sameFiles = kept === files.length && kept === previous.files.length;
  return sameFiles && sameDiagnostics(previous.diagnostics, diagnostics) ? previous : { files, diagnostics };
}

/** Gives the same record if the file is unchanged, and otherwise a new one. */
function refresh(before: SkillFile, { limits }: RootOptions): Awaitable<SkillFile> {
  const { found, recent } = before;
  // If the state cannot be had, reading the file finds out why.
  const state = orElse(
    () => found.folder.source.stat(pathInSource(found)),
    () => undefined,
  );
  return andThen(state, (now) => {
    if (!now || !sameState(before, now)) {
      return andThen(readHead(found, limits), (file) => {
        const failsAsBefore = sameState(before, file) && !file.loads && !recent;
        return failsAsBefore && sameDiagnostics(before.diagnostics, file.diagnostics) ? before : file;
      });
    }
    if (!recent) return before;
    // The state of a file that was so new proves nothing, so its content decides.
    const settled = !isRecent(now);
    return andThen(readHead(found, limits, limits.skillBytes), (read) => {
      const file = read.recent && Buffer.compare(read.recent, recent) === 0 ? before : read;
      if (settled) file.recent = undefined;
      return file;
    });
  });
}

function sameState(a: FileState, b: FileState): boolean {
  return a.size === b.size && a.version === b.version && a.changedAt === b.changedAt;
}

function samePlace(a: Found, b: Found): boolean {
  const [one, other] = [a.folder, b.folder];
  return (
    a.name === b.name &&
    a.target === b.target &&
    one.real === other.real &&
    one.rank === other.rank &&
    one.enclosingSkill === other.enclosingSkill
  );
}

function sameDiagnostics(a: readonly Diagnostic[], b: readonly Diagnostic[]): boolean {
  const keys = new Set(a.map(({ path, message }) => path + message));
  return a.length === b.length && b.every(({ path, message }) => keys.has(path + message));
}
