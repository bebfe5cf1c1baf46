import { type Diagnostic, unreadable } from "../errors/diagnostic.ts";
import type { FileState, SkillSource } from "../sources/skill-source.ts";
import { type Awaitable, andThen, forEach, orElse, type Task } from "../tasks/task.ts";
import { discoverAll, type RootOptions } from "./roots.ts";
import { brokenFile, locationOf, pathInSource, readBytes, readHead, type SkillFile } from "./skill-file.ts";
import type { Found } from "./walk.ts";

/** Every SKILL.md in some sources. A file's record is the same object for as long as the file is unchanged. */
export interface Inventory {
  files: SkillFile[];
  /** About folders and links. Each file holds its own. */
  diagnostics: Diagnostic[];
}

interface Seen {
  file: SkillFile;
  /** Absent if the file could not be read, so that the next scan tries again. */
  state: FileState | undefined;
  /** The content of a file that had only just changed, and so could change again within one tick of its clock. */
  recent: Uint8Array | undefined;
}

/** Scans sources again and again, and reads only the files that changed. */
export class Scanner {
  readonly #sources: SkillSource[];
  readonly #options: RootOptions;
  #seen: Seen[] = [];
  #inventory: Inventory | undefined;

  constructor(sources: SkillSource[], options: RootOptions) {
    this.#sources = sources;
    this.#options = options;
  }

  /** Gives the same object as the last time if nothing changed. */
  *scan(): Task<Inventory> {
    const { found, diagnostics } = yield* discoverAll(this.#sources, this.#options);
    const known = new Map<SkillSource, Map<string, Seen>>(this.#sources.map((source) => [source, new Map()]));
    yield* forEach(this.#seen, (seen) => {
      const { source, path } = seen.file.found.folder;
      known.get(source)?.set(path, seen);
    });

    const seen: Seen[] = [];
    let kept = 0;
    yield* forEach(found, (each) => {
      const before = known.get(each.folder.source)?.get(each.folder.path);
      return andThen(
        this.#look(each, before && samePlace(each, before.file.found) ? before : undefined),
        (now) => {
          seen.push(now);
          if (now.file === before?.file) kept++;
        },
      );
    });

    const previous = this.#inventory;
    const sameFiles = kept === seen.length && kept === this.#seen.length;
    this.#seen = seen;
    if (previous && sameFiles && sameDiagnostics(previous.diagnostics, diagnostics)) return previous;
    this.#inventory = { files: seen.map(({ file }) => file), diagnostics };
    return this.#inventory;
  }

  #look(found: Found, before: Seen | undefined): Awaitable<Seen> {
    return orElse(
      () =>
        andThen(found.folder.source.stat(pathInSource(found)), (state) => {
          if (!state) throw new Error("it is gone");
          const unchanged =
            before?.state !== undefined && sameState(before.state, state) ? before : undefined;
          return unchanged && !unchanged.recent ? unchanged : this.#read(found, state, unchanged);
        }),
      (cause): Seen => {
        const file = brokenFile(found, unreadable(locationOf(found), cause));
        const failedBefore =
          before && !before.state && sameDiagnostics(before.file.diagnostics, file.diagnostics);
        return failedBefore ? before : { file, state: undefined, recent: undefined };
      },
    );
  }

  #read(found: Found, state: FileState, unchanged: Seen | undefined): Awaitable<Seen> {
    const { limits } = this.#options;
    const recent = isRecent(state);
    return andThen(recent || unchanged ? readBytes(found, limits) : undefined, (bytes) => {
      const same = bytes && unchanged?.recent && Buffer.compare(bytes, unchanged.recent) === 0;
      return andThen(same ? unchanged.file : readHead(found, state.size, limits), (file) => ({
        file,
        state,
        recent: recent ? bytes : undefined,
      }));
    });
  }
}

/** File clocks tick every 1 to 16 ms or, on the file systems that give whole seconds, every 2 s. */
function isRecent({ changedAt }: FileState): boolean {
  return changedAt !== undefined && Math.abs(Date.now() - changedAt) < (changedAt % 1000 === 0 ? 2000 : 20);
}

function sameState(a: FileState, b: FileState): boolean {
  return a.size === b.size && a.version === b.version && a.changedAt === b.changedAt;
}

function samePlace(a: Found, b: Found): boolean {
  return a.name === b.name && a.folder.real === b.folder.real && a.target === b.target;
}

function sameDiagnostics(a: readonly Diagnostic[], b: readonly Diagnostic[]): boolean {
  const keys = new Set(a.map(({ path, message }) => path + message));
  return a.length === b.length && b.every(({ path, message }) => keys.has(path + message));
}
