import { isCurrent } from "../discovery/is-current.ts";
import type { Scan } from "../discovery/scan.ts";
import { run } from "../discovery/task.ts";
import { isSwapped } from "../discovery/tree.ts";
import type { WalkOptions } from "../discovery/walk.ts";
import type { Diagnostic } from "../errors/diagnostic.ts";
import { InvalidSourceError } from "../errors/errors.ts";
import { copyTo, invokeText, listAssets, match, readAsset, search } from "../late.ts";
import { checkCount, resolveLimits } from "../model/limits.ts";
import type { Locate } from "../model/locate.ts";
import type { Awaitable } from "../model/pace.ts";
import { type Asset, type SearchResult, type Skill, type SkillInfo, toInfo } from "../model/skill.ts";
import { projectRoot } from "../node/fs.ts";
import { openSource, sourceList } from "../sources/open-source.ts";
import { StaleError } from "../sources/source.ts";
import { lastWithHeaders, withHeaders } from "./filter.ts";
import { type Mount, plainMount, wrapMounts } from "./mount.ts";
import type { GivenMount, GivenSource, SkillsOptions } from "./options.ts";
import {
  checkArguments,
  checkName,
  checkPath,
  checkPaths,
  checkSearch,
  execute,
  type SkillOutput,
  type SkillRequest,
} from "./requests.ts";
import type { Snapshot } from "./snapshot.ts";
import { Store } from "./store.ts";
import { POLL_MS, Subscription } from "./subscription.ts";
import { type Settings, type View, viewOf } from "./view.ts";

/** A `maxAge` for servers and agents: it spares most scans, and an edit still shows within a second. */
export const LIVE_MAX_AGE = 750;

/** A number is a `maxAge` that the user gave. `live` stands for `LIVE_MAX_AGE`, but counts as none given. */
type MaxAge = number | "live" | undefined;

interface StoredMount extends Mount {
  readonly store: Store;
  /** The `maxAge` of the innermost `Skills` around the source that has one. Without it, the caller's holds. */
  readonly maxAge?: MaxAge;
}

/**
 * Skills that people add and edit. Each call answers from one whole scan, and reads only what it needs. A broken
 * skill is left out, with a diagnostic, and the others load.
 *
 * @example
 * ```ts
 * const skills = new Skills({ sources: ["./skills"] });
 * const [best] = await skills.search("write the release notes");
 * console.log((await skills.read(best.name)).body);
 * ```
 */
export class Skills {
  #mounts: readonly StoredMount[];
  #settings: Settings;
  #maxAge: MaxAge;
  /** The view that the next call starts from, in a `Skills` that `pinned` returned. */
  #pinned: Promise<View> | undefined;
  #modelMounts: readonly StoredMount[] | undefined;
  /** The `Skills` that this one is derived from, whose `close` ends this one's subscriptions too. */
  #parent: Skills | undefined;
  readonly #ownStores: Store[] = [];
  readonly #subscriptions = new Set<Subscription>();

  constructor(options: SkillsOptions) {
    const { recursive = true, include, ignore, filter, activate, cwd = ".", maxAge } = options;
    if (typeof recursive !== "boolean") throw new TypeError("recursive must be true or false.");
    const limits = resolveLimits(options.limits);
    const sources = sourceList(options.sources);
    const links = sources.some(isSkills) ? "inside" : "anywhere";
    const mounts = sources.flatMap((source) => this.#mount(source, { recursive, limits, links }));
    this.#mounts = wrapMounts(mounts, { include, ignore, filter, activate });
    this.#settings = { cwd: projectRoot(cwd), limits };
    this.#maxAge = maxAge === undefined ? undefined : checkCount("maxAge", maxAge);
  }

  /** Runs one of the five methods that follow, for a caller whose requests are data. */
  execute<Request extends SkillRequest>(request: Request): Promise<SkillOutput<Request["action"]>>;
  execute(request: SkillRequest): Promise<SkillOutput> {
    return execute(this, request);
  }

  /** The name and description of every skill, sorted by name. */
  list(): Promise<SkillInfo[]> {
    return this.withView((view) => view.skills.map(toInfo));
  }

  /** One skill, whole. It rejects with `SkillNotFoundError` for a name that is unknown or filtered. */
  async read(name: string): Promise<Skill> {
    checkName(name);
    return this.withView((view) => view.read(name), name);
  }

  /** One file from a skill's folder. It rejects with `PathTraversalError` for a path that the sandbox refuses. */
  async readAsset(name: string, path: string): Promise<Asset> {
    checkName(name);
    checkPath(path);
    return this.withView((view) => readAsset(view, name, path), name);
  }

  /** The skills that always apply, or whose globs match one of the paths. No paths match nothing. */
  async matchSkills(paths: string[]): Promise<SkillInfo[]> {
    checkPaths(paths);
    return paths.length === 0 ? [] : (await this.withView((view) => match(view, paths))).map(toInfo);
  }

  /** The skills whose name, description or body best fit a query, best first. `limit` is 10 by default. */
  async search(query: string, options: { limit?: number } = {}): Promise<SearchResult[]> {
    checkSearch(query, options.limit);
    return this.withView((view) => search(view, query, options.limit));
  }

  /** The sorted paths that {@link readAsset} accepts for a skill, other than its SKILL.md. */
  async listAssets(name: string): Promise<string[]> {
    checkName(name);
    return this.withView((view) => listAssets(view, name), name);
  }

  /**
   * The text that a model gets when a person starts a skill: its body, with `$ARGUMENTS` and its folder filled in. For a
   * skill that sets `disable-model-invocation`, it has the handle by which the tools serve that skill's files.
   *
   * @param args - As typed, or already split into words.
   */
  async invoke(
    name: string,
    args: string | readonly string[] = "",
    options: { locate?: Locate } = {},
  ): Promise<string> {
    checkName(name);
    checkArguments(args);
    return this.withView((view) => invokeText(view, name, args, { locate: options.locate }), name);
  }

  /** Writes a skill's SKILL.md and assets into a folder that is empty or missing. */
  async copyTo(name: string, folder: string | URL): Promise<void> {
    checkName(name);
    await this.withView((view) => copyTo(view, name, folder), name);
  }

  /** What was left out or read leniently, and why, sorted by path. */
  diagnostics(): Promise<Diagnostic[]> {
    return this.withView((view) => [...view.diagnostics()]);
  }

  /** Each skill's place, globs and flags. It is the same object while nothing changes. */
  snapshot(): Promise<Snapshot> {
    return this.withView((view) => view.settled.snapshot);
  }

  /**
   * Calls `listener` after each change to the snapshot, until the function that it returns is called. It never keeps
   * a process alive.
   *
   * @param onError - Is told when a source starts to fail, and of what `listener` throws.
   */
  subscribe(
    listener: (snapshot: Snapshot) => unknown,
    onError: (error: unknown) => void = () => {},
  ): () => void {
    if (typeof listener !== "function")
      throw new TypeError("subscribe takes a function to call after a change.");
    const pollAge = (mount: StoredMount): number => mount.store.pollAge(POLL_MS, this.#ageOf(mount, 0));
    const polled = {
      snapshot: async (isPoll: boolean) =>
        (await this.#currentView(isPoll ? pollAge : () => Infinity)).settled.snapshot,
      retryAfter: () => Math.max(...this.#mounts.map(pollAge)),
    };
    // The snapshot to compare with is taken synchronously, so that an edit right after this call counts as a change.
    const scans = this.#mounts.map(({ store, source, needsHeaders }) =>
      needsHeaders ? lastWithHeaders(source, store.lastOrScanNow()) : store.lastOrScanNow(),
    );
    const before = scans.every((scan) => scan !== undefined)
      ? viewOf(this.#mounts, scans, this.#settings)
      : undefined;
    const subscription = new Subscription(polled, before?.settled.snapshot, listener, onError);
    for (const skills of this.#lineage()) skills.#subscriptions.add(subscription);
    return () => {
      subscription.stop();
      for (const skills of this.#lineage()) skills.#subscriptions.delete(subscription);
    };
  }

  /** Ends its subscriptions and frees its watchers, but not those of a `Skills` among its sources. Calls still work. */
  close(): void {
    for (const subscription of this.#subscriptions) subscription.stop();
    this.#subscriptions.clear();
    for (const store of this.#ownStores) store.close();
  }

  /** The same sources and filters, less the skills that set `disable-model-invocation`. Scans are shared. */
  forModel(options: { maxAge?: number } = {}): Skills {
    const skills =
      options.maxAge === undefined ? this.#derive(this.#maxAge) : this.withMaxAge(options.maxAge);
    this.#modelMounts ??= this.#mounts.map((mount) => ({ ...mount, forModel: true }));
    skills.#mounts = this.#modelMounts;
    return skills;
  }

  /** The same skills with another `maxAge`. Scans are shared. */
  withMaxAge(maxAge: number): Skills {
    return this.#derive(checkCount("maxAge", maxAge));
  }

  /** The same skills as an agent or server wants them: with `LIVE_MAX_AGE`, unless they were given a `maxAge`. */
  live(): Skills {
    return this.#derive(this.#maxAge ?? "live");
  }

  /**
   * The same skills for one request of several calls, which all start from the view of this moment.
   *
   * @internal
   */
  pinned(): Skills {
    const skills = this.#derive(this.#maxAge);
    skills.#pinned = this.withView((view) => view);
    skills.#pinned.catch(() => undefined);
    return skills;
  }

  /**
   * Calls `answer` with the current view. If a file shows that view to be stale, as after a deploy, `answer` is called
   * again with a new one, so it must have no effects of its own.
   *
   * @param name - The one skill that the call is about, if there is one.
   * @internal
   */
  async withView<T>(answer: (view: View) => Awaitable<T>, name?: string): Promise<T> {
    const defaultAge = name === undefined ? 0 : LIVE_MAX_AGE;
    let view = await (this.#pinned ?? this.#currentView((mount) => this.#ageOf(mount, defaultAge)));
    if (name !== undefined) view = await this.#recheck(view, name);
    for (const subscription of this.#subscriptions) subscription.check(false);
    for (let attempt = 1; ; attempt++) {
      try {
        return await answer(view);
      } catch (error) {
        if (!(error instanceof StaleError) || !error.mayRetryAfter(attempt)) throw error;
        view = await this.#rescan(({ source }) => error.isAbout(source));
      }
    }
  }

  /** With no `maxAge` given, a call by name may use a recent scan, but only if that is right about this one skill. */
  async #recheck(view: View, name: string): Promise<View> {
    const withoutMaxAge = this.#mounts.filter((mount) => typeof (mount.maxAge ?? this.#maxAge) !== "number");
    const found = view.find(name);
    if (!found) {
      if (withoutMaxAge.length === 0) return view;
      await Promise.all(withoutMaxAge.map(({ store }) => store.turnToRescan()));
      return this.#rescan((mount) => withoutMaxAge.includes(mount));
    }
    const { record, mount } = found;
    if (mount.source.kind === "remote" || !withoutMaxAge.some((each) => each === mount)) return view;
    if (await run(isCurrent(record, mount.source.limits))) return view;
    return this.#rescan((each) => each === mount);
  }

  /** Scans some sources again. One deploy may have swapped the symlinks of others, and no view may mix its two sides. */
  #rescan(isStale: (mount: StoredMount) => boolean): Promise<View> {
    const view = this.#currentView((mount) =>
      isStale(mount) || mount.source.symlinks?.some(isSwapped) ? 0 : Infinity,
    );
    if (this.#pinned) this.#pinned = view;
    return view;
  }

  async #currentView(maxAgeOf: (mount: StoredMount) => number): Promise<View> {
    const scans = this.#mounts.map((mount) =>
      (mount.needsHeaders ? scanToFilter : scanOf)(mount, maxAgeOf(mount)),
    );
    return viewOf(this.#mounts, await Promise.all(scans), this.#settings);
  }

  #ageOf(mount: StoredMount, defaultAge: number): number {
    const maxAge = mount.maxAge ?? this.#maxAge ?? defaultAge;
    return maxAge === "live" ? LIVE_MAX_AGE : maxAge;
  }

  #derive(maxAge: MaxAge): Skills {
    const skills = new Skills({ sources: [] });
    skills.#parent = this;
    skills.#mounts = this.#mounts;
    skills.#settings = this.#settings;
    skills.#maxAge = maxAge;
    return skills;
  }

  /** This `Skills`, and each one that it is derived from. */
  #lineage(): Skills[] {
    return this.#parent ? [this, ...this.#parent.#lineage()] : [this];
  }

  #mount(given: GivenSource, options: WalkOptions): StoredMount[] {
    if (given instanceof Skills)
      return given.#mounts.map((each) => ({ ...each, maxAge: each.maxAge ?? given.#maxAge }));
    if (isMount(given)) {
      const { links = options.links } = given;
      if (links !== "inside" && links !== "anywhere")
        throw new TypeError('links must be "inside" or "anywhere".');
      if (given.links === "inside" && isSkills(given))
        throw new TypeError(
          'a Skills has scanned its own folders. Give links: "inside" to the mounts in it.',
        );
      return wrapMounts(this.#mount(given.source, { ...options, links }), given);
    }
    const store = new Store(openSource(given, options));
    this.#ownStores.push(store);
    return [{ ...plainMount(store.source), store }];
  }
}

function scanOf({ optional, store }: StoredMount, maxAge: number): Promise<Scan> {
  return optional ? store.currentOrStandIn(maxAge) : store.current(maxAge);
}

/** If an optional source fails while its headers are read, the skills with unread ones are left out. */
async function scanToFilter(mount: StoredMount, maxAge: number): Promise<Scan> {
  const scan = await scanOf(mount, maxAge);
  if (scan.diagnostics.at(-1)?.code === "source-failed") return scan;
  return withHeaders(mount.source, scan, () => scanOf(mount, 0)).catch((error) => {
    if (mount.optional && error instanceof InvalidSourceError) return scan;
    throw error;
  });
}

function isMount(given: GivenSource): given is GivenMount {
  return typeof given === "object" && given !== null && "source" in given && !("read" in given);
}

/** Whether a source is a `Skills`, or a mount of one. */
function isSkills(given: GivenSource): boolean {
  return isMount(given) ? isSkills(given.source) : given instanceof Skills;
}
