import { type Inventory, scan } from "../discovery/scan.ts";
import type { SkillFile } from "../discovery/skill-file.ts";
import type { WalkOptions } from "../discovery/walk.ts";
import type { Diagnostic } from "../errors/diagnostic.ts";
import type { SkillSource } from "../sources/skill-source.ts";
import { run } from "../tasks/task.ts";

interface Scan {
  /** Unset until it has looked at anything. */
  startedAt: number | undefined;
  result: Promise<Inventory>;
}

/** Decides when sources are scanned. A `Skills` and its `forModel` views share one. */
export class Library {
  readonly sources: SkillSource[];
  readonly options: WalkOptions;
  /** Files that listed well but could not be read whole. An edit makes a new record, and so clears its entry. */
  readonly unreadableBodies = new WeakMap<SkillFile, Diagnostic>();
  /** Counts the changes to `unreadableBodies`. */
  bodyReports = 0;
  #inventory: Inventory | undefined;
  #latest: Scan | undefined;

  constructor(sources: SkillSource[], options: WalkOptions) {
    this.sources = sources;
    this.options = options;
  }

  /**
   * The result of a scan that started less than `maxAge` ago. Age counts from the start, so an edit made before
   * that is always seen. Calls that find the running scan too old all share the next one.
   */
  inventory(maxAge: number): Promise<Inventory> {
    const latest = this.#latest;
    if (latest && (latest.startedAt === undefined || now() - latest.startedAt < maxAge)) return latest.result;

    const start = async (): Promise<Inventory> => {
      next.startedAt = now();
      try {
        this.#inventory = await run(scan(this.sources, this.options, this.#inventory));
        return this.#inventory;
      } catch (error) {
        if (this.#latest === next) this.#latest = undefined;
        throw error;
      }
    };
    const next: Scan = { startedAt: undefined, result: Promise.resolve(latest?.result).then(start, start) };
    this.#latest = next;
    return next.result;
  }

  /** Records the outcome of reading a listed file whole. */
  reportBody(file: SkillFile, problem: Diagnostic | undefined): void {
    if (problem?.message === this.unreadableBodies.get(file)?.message) return;
    if (problem) this.unreadableBodies.set(file, problem);
    else this.unreadableBodies.delete(file);
    this.bodyReports++;
  }
}

function now(): number {
  return process.uptime() * 1000;
}
