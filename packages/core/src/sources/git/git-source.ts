import { posix } from "node:path";
import { type Folder, rootFolder, type SkillFile } from "../../discovery/folder.ts";
import type { SkillRecord } from "../../discovery/record.ts";
import { type Scan, scanTree } from "../../discovery/scan.ts";
import { manifestsAbove } from "../../discovery/side-files.ts";
import { run } from "../../discovery/task.ts";
import type { WalkOptions } from "../../discovery/walk.ts";
import { type Diagnostic, sameDiagnostics } from "../../errors/diagnostic.ts";
import { describeCause, InvalidSourceError } from "../../errors/errors.ts";
import type { ResolvedLimits } from "../../model/limits.ts";
import type { Pace } from "../../model/pace.ts";
import { isWithin, lastName } from "../../model/paths.ts";
import { OutageError, RemoteError, reasonOf } from "../remote/faults.ts";
import { RevalidatingCache } from "../remote/revalidating-cache.ts";
import { type Source, StaleError } from "../source.ts";
import type { CommitCache } from "./commit-cache.ts";
import type { CommitIndex } from "./commit-index.ts";
import { CommitTree } from "./commit-tree.ts";

/** The commit that a ref names, and the outage because of which that may be stale. */
interface Head {
  commit: string;
  outage?: OutageError;
}

/** What is wanted of a repository. */
interface Wanted {
  ref: string;
  path: string;
  /** Whether to start by asking the remote, even if another process has just done so. */
  asksFirst: boolean;
}

const FRESH_MS = 60_000;
const STALE_MS = 60 * 60_000;

/** One ref of a repository. Each commit that the ref comes to name is scanned once. */
export class GitSource implements Source {
  readonly kind = "custom";
  readonly limits: ResolvedLimits;
  root: Folder | undefined;
  readonly #location: string;
  readonly #commits: CommitCache;
  readonly #wanted: Wanted;
  readonly #options: WalkOptions;
  readonly #head: RevalidatingCache<Head>;
  #scanned: { commit: string; scan: Scan } | undefined;
  #lastScan: Scan | undefined;

  constructor(location: string, commits: CommitCache, wanted: Wanted, options: WalkOptions) {
    this.limits = options.limits;
    this.#location = location;
    this.#commits = commits;
    this.#wanted = wanted;
    this.#options = options;
    this.#head = new RevalidatingCache<Head>({
      load: (cached, signal) => this.#loadHead(cached, signal),
      timeout: options.limits.sourceTimeout,
      isOutage: (error) => error instanceof OutageError,
      isRefusal,
    });
  }

  async scan(pace?: Pace): Promise<Scan> {
    const head = await this.#head.get().catch((cause) => this.#fail(cause));
    const { commit } = head;
    if (this.#scanned?.commit !== commit)
      this.#scanned = { commit, scan: await this.#scanCommit(commit, pace) };
    const { records } = this.#scanned.scan;
    const diagnostics = [...this.#scanned.scan.diagnostics];
    const outage = this.#head.failure ?? head.outage;
    if (outage instanceof OutageError) {
      const message = `${reasonOf(outage)}. The cached commit is used for up to an hour.`;
      diagnostics.push({ severity: "warning", code: "stale-commit", message, path: this.#location });
    }
    if (this.#lastScan?.records !== records || !sameDiagnostics(this.#lastScan.diagnostics, diagnostics))
      this.#lastScan = { records, diagnostics };
    return this.#lastScan;
  }

  open(record: SkillRecord): SkillFile {
    if (this.#head.refusal) throw new StaleError(this, record);
    return record.file;
  }

  /** A new process starts from the last check that the cache holds, if that is fresh or the remote is down. */
  async #loadHead(
    cached: Head | undefined,
    signal: AbortSignal | undefined,
  ): Promise<{ value: Head; lifetime: number }> {
    const { ref, asksFirst } = this.#wanted;
    const last = cached ? undefined : await this.#commits.lastUpdate(ref);
    if (last && last.age < FRESH_MS && !asksFirst) return { value: last, lifetime: FRESH_MS - last.age };
    try {
      return { value: { commit: await this.#commits.update(ref, signal) }, lifetime: FRESH_MS };
    } catch (error) {
      if (isRefusal(error)) await this.#commits.forget(ref);
      if (!last || last.age >= STALE_MS || !(error instanceof OutageError)) throw error;
      return { value: { commit: last.commit, outage: error }, lifetime: FRESH_MS - last.age };
    }
  }

  async #scanCommit(commit: string, pace: Pace | undefined): Promise<Scan> {
    const { index, blobs } = await this.#commits.open(commit).catch((cause) => this.#fail(cause));
    const tree = new CommitTree(index, blobs);
    const { path } = this.#wanted;
    const top = `${this.#location}@${commit}`;
    const location = path ? `${top}/${path}` : top;
    const target = tree.resolve(path);
    if (target?.kind !== "folder") {
      const message = `${location} is not a folder of that commit. Check the path and the ref. Submodules are not fetched.`;
      throw new InvalidSourceError(target ? "not-a-directory" : "missing", message, { path: location });
    }
    const { real } = target;
    const boundary = this.#options.links === "inside" ? real : undefined;
    // A skill at the top is named as its checkout's folder would be.
    const name = lastName(path || this.#location.replace(/\/?\.git$/, "").replaceAll(":", "/"));
    const root = { ...rootFolder(tree, location, real, undefined, boundary), name };
    const options = { ...this.#options, manifestsAbove: manifestsAbove(real, posix.join) };
    const { scan } = await run(scanTree(root, options, undefined, notFetched(index, top, real)), pace);
    this.root = root;
    return scan;
  }

  #fail(error: unknown): never {
    const reason =
      error instanceof RemoteError
        ? reasonOf(error)
        : `its cache cannot be used (${describeCause(error, "damaged")}). Delete ${this.#commits.folder}, or choose another cache`;
    const cause = new RemoteError(reason, {
      cause: error,
      expired: this.#head.isExpired || isRefusal(error),
    });
    const path = this.#location;
    throw new InvalidSourceError("unreadable", `cannot fetch ${path}: ${reason}.`, { cause, path });
  }
}

function isRefusal(error: unknown): boolean {
  return error instanceof RemoteError && error.expired;
}

/** Returns a warning for each submodule and LFS pointer in the folder `real`. */
function notFetched({ submodules, lfsPointers }: CommitIndex, top: string, real: string): Diagnostic[] {
  const warn = (paths: string[], code: string, message: string): Diagnostic[] =>
    paths
      .filter((path) => isWithin(real, `/${path}`, "/"))
      .map((path) => ({ severity: "warning", code, message, path: `${top}/${path}` }));
  return [
    ...warn(
      submodules,
      "git-submodule",
      "this submodule is not fetched. Add its repository as a source of its own.",
    ),
    ...warn(
      lfsPointers,
      "git-lfs-pointer",
      "this is a Git LFS pointer, and its content is not fetched. Commit the file itself, or use a checkout.",
    ),
  ];
}
