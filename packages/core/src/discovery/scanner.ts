import { type Diagnostic, unreadable } from "../errors/diagnostic.ts";
import type { FileState, SkillSource } from "../sources/skill-source.ts";
import { type Awaitable, andThen, forEach, type Task } from "../tasks/task.ts";
import type { Found } from "./folder.ts";
import { discoverAll, type RootOptions } from "./roots.ts";
import { brokenFile, locationOf, pathInSource, readBytes, readHead, type SkillFile } from "./skill-file.ts";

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
  /** Whether the running scan has made a new record. */
  #changed = false;
  #inventory: Inventory | undefined;

  constructor(sources: SkillSource[], options: RootOptions) {
    this.#sources = sources;
    this.#options = options;
  }

  /** Gives the same object as the last time if nothing changed. */
  *scan(): Task<Inventory> {
    const { found, diagnostics } = yield* discoverAll(this.#sources, this.#options);
    const known = new Map<SkillSource, Map<string, Seen>>();
    yield* forEach(this.#seen, (seen) => {
      const { source, path } = seen.file.found.folder;
      known.set(source, (known.get(source) ?? new Map()).set(path, seen));
    });

    const seen: Seen[] = [];
    const keep = (now: Seen): void => void seen.push(now);
    this.#changed = false;
    yield* forEach(found, (each) => {
      const earlier = known.get(each.folder.source)?.get(each.folder.path);
      const before = earlier && samePlace(each, earlier.file.found) ? earlier : undefined;
      return andThen(this.#look(each, before), keep);
    });

    const previous = this.#inventory;
    const sameFiles = !this.#changed && seen.length === this.#seen.length;
    this.#seen = seen;
    if (previous && sameFiles && sameDiagnostics(previous.diagnostics, diagnostics)) return previous;
    this.#inventory = { files: seen.map(({ file }) => file), diagnostics };
    return this.#inventory;
  }

  // This runs for every file of every scan, so it spells out what `andThen` and `orElse` would do with closures.
  #look(found: Found, before: Seen | undefined): Awaitable<Seen> {
    try {
      const state = found.folder.source.stat(pathInSource(found));
      if (!(state instanceof Promise)) return this.#compare(found, before, state);
      return state
        .then((now) => this.#compare(found, before, now))
        .catch((cause) => this.#fail(found, before, cause));
    } catch (cause) {
      return this.#fail(found, before, cause);
    }
  }

  #compare(found: Found, before: Seen | undefined, state: FileState | undefined): Awaitable<Seen> {
    if (!state) throw new Error("it is gone");
    const unchanged = before?.state !== undefined && sameState(before.state, state) ? before : undefined;
    if (unchanged && !unchanged.recent) return unchanged;
    const recent = isRecent(state);
    if (!unchanged && !recent) return this.#read(found, state, undefined);
    // The file's state proves nothing yet, so its content decides.
    return andThen(readBytes(found, this.#options.limits), (bytes) => {
      const same = bytes && unchanged?.recent && Buffer.compare(bytes, unchanged.recent) === 0;
      const kept = recent ? bytes : undefined;
      return same ? { ...unchanged, recent: kept } : this.#read(found, state, kept);
    });
  }

  #read(found: Found, state: FileState, recent: Uint8Array | undefined): Awaitable<Seen> {
    return andThen(readHead(found, state.size, this.#options.limits), (file) => {
      this.#changed = true;
      return { file, state, recent };
    });
  }

  #fail(found: Found, before: Seen | undefined, cause: unknown): Seen {
    const file = brokenFile(found, unreadable(locationOf(found), cause));
    if (before && !before.state && sameDiagnostics(before.file.diagnostics, file.diagnostics)) return before;
    this.#changed = true;
    return { file, state: undefined, recent: undefined };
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
