import type { Locate } from "../conversation/locate.ts";
import type { WalkOptions } from "../discovery/walk.ts";
import type { Diagnostic } from "../errors/diagnostic.ts";
import {
  checkArguments,
  checkName,
  checkRequest,
  type SkillOutput,
  type SkillRequest,
} from "../library/actions.ts";
import { Library } from "../library/library.ts";
import { checkSourceList, type Mounted, type MountOptions, mount, remount } from "../library/mounts.ts";
import { openStore } from "../library/open-store.ts";
import type { Snapshot } from "../library/snapshot.ts";
import type { Pinnable, State } from "../library/state.ts";
import { checkCount, type Limits, resolveLimits } from "../model/limits.ts";
import { type Asset, type SearchResult, type Skill, type SkillInfo, toInfo } from "../model/skill.ts";
import type { SkillSource } from "../model/skill-source.ts";
import { projectRoot } from "../node/folder-source.ts";
import type { PackedSkills } from "../sources/packed.ts";
import type { PublishedSource } from "../sources/provider.ts";

/** Where skills come from: a folder, a `file:` URL, a custom or published source, another `Skills`, or a mount of one of these. */
export type Source = string | URL | SkillSource | PublishedSource | PackedSkills | Skills | Mount;

/** A source with options of its own. */
export interface Mount extends MountOptions {
  source: Source;
}

/** Where the skills are, and which of them to use. */
export interface SkillsOptions extends Pick<MountOptions, "include" | "ignore"> {
  /** When two skills share a name, the earlier source wins. */
  sources: Source[];
  /** Default `true`. With `false`, the search goes no deeper than a root's immediate subfolders. */
  recursive?: boolean;
  /** Absolute match paths are taken relative to it. Default: the current directory. */
  cwd?: string;
  /**
   * Milliseconds for which a scan may be reused. Without it, every call sees every edit made before it, and
   * `LiveSkills` and the MCP server see edits within a second.
   */
  maxAge?: number;
  limits?: Limits;
}

/** A `maxAge` for servers and agents: it spares most scans, and an edit still shows within a second. */
export const LIVE_MAX_AGE = 750;

/**
 * Skills that people add and edit. Each call answers from one whole scan, and reads only what it needs. A broken
 * skill is left out, with a diagnostic, and the others load.
 */
export class Skills implements Pinnable {
  #library: Library;
  #maxAge: number | undefined;
  /** What `close` calls. */
  readonly #closers = new Set<() => void>();
  /** The `#closers` of this instance and of those that it is derived from, each of which ends its subscriptions. */
  #owners = [this.#closers];

  constructor(options: SkillsOptions) {
    const { sources, recursive = true, include, ignore, cwd = ".", maxAge } = options;
    if (typeof recursive !== "boolean") throw new TypeError("recursive must be true or false.");
    const limits = resolveLimits(options.limits);
    const given = checkSourceList(sources);
    const links = given.some(isSkills) ? "inside" : "anywhere";
    const mounts = given.flatMap((source) => this.#mount(source, { recursive, limits, links }));
    this.#library = new Library(remount(mounts, { include, ignore }), { cwd: projectRoot(cwd), limits });
    this.#maxAge = maxAge === undefined ? undefined : checkCount("maxAge", maxAge);
  }

  /** Runs one action. The five methods that follow wrap it. */
  execute<Request extends SkillRequest>(request: Request): Promise<SkillOutput<Request["action"]>>;
  async execute(request: SkillRequest): Promise<SkillOutput> {
    checkRequest(request);
    if (request.action === "match" && request.paths.length === 0) return { action: "match", matched: [] };
    return this.pin(async (state): Promise<SkillOutput> => {
      switch (request.action) {
        case "list":
          return { action: "list", skills: state.snapshot.skills.map(toInfo) };
        case "read":
          return { action: "read", skill: await state.read(request.name) };
        case "read_asset":
          return { action: "read_asset", asset: await state.readAsset(request.name, request.path) };
        case "match":
          return { action: "match", matched: (await state.match(request.paths)).map(toInfo) };
        case "search":
          return { action: "search", results: await state.search(request.query, request.limit) };
      }
    });
  }

  /** The name and description of every skill, sorted by name. */
  async list(): Promise<SkillInfo[]> {
    return (await this.execute({ action: "list" })).skills;
  }

  /** One skill, whole. It rejects with `SkillNotFoundError` for a name that is unknown or filtered. */
  async read(name: string): Promise<Skill> {
    return (await this.execute({ action: "read", name })).skill;
  }

  /** One file from a skill's folder. It rejects with `PathTraversalError` for a path that the sandbox refuses. */
  async readAsset(name: string, path: string): Promise<Asset> {
    return (await this.execute({ action: "read_asset", name, path })).asset;
  }

  /** The skills that always apply, or whose globs match one of the paths. No paths match nothing. */
  async matchSkills(paths: string[]): Promise<SkillInfo[]> {
    return (await this.execute({ action: "match", paths })).matched;
  }

  /** The skills whose name, description or body best fit a query, best first. `limit` is 10 by default. */
  async search(query: string, options: { limit?: number } = {}): Promise<SearchResult[]> {
    return (await this.execute({ action: "search", query, limit: options.limit })).results;
  }

  /** The sorted paths that {@link readAsset} accepts for a skill, other than its SKILL.md. */
  async listAssets(name: string): Promise<string[]> {
    checkName(name);
    return this.pin((state) => state.listAssets(name));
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
    const { invocationText, invoke } = await import("../conversation/invocation.ts");
    return invocationText(await this.pin((state) => invoke(state, name, args, options.locate)));
  }

  /** Writes a skill's SKILL.md and assets into a folder that is empty or missing, for a sandbox of your own. */
  async copyTo(name: string, folder: string | URL): Promise<void> {
    checkName(name);
    const [{ withBundle }, { copyFiles }] = await Promise.all([
      import("../library/bundle.ts"),
      import("../node/copy-files.ts"),
    ]);
    let undo: (() => void) | undefined;
    await this.pin((state) => {
      // A deploy in mid-copy has it start again.
      undo?.();
      return withBundle(state, name, async ({ files }) => {
        undo = await copyFiles(files, folder);
      });
    });
  }

  /** What was left out or read leniently, and why, sorted by path. */
  diagnostics(): Promise<Diagnostic[]> {
    return this.pin((state) => [...state.diagnostics()]);
  }

  /** Each skill's place, globs and flags. It is the same object while nothing changes. */
  snapshot(): Promise<Snapshot> {
    return this.pin((state) => state.snapshot);
  }

  /**
   * Answers from one state. Tools and adapters are built on it.
   *
   * @internal
   */
  async pin<T>(answer: (state: State) => T | Promise<T>): Promise<T> {
    return (await this.#library.current(this.#maxAge ?? 0)).pin(answer);
  }

  /**
   * Calls `listener` after each change to the snapshot, until the function that it gives is called. It never keeps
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
    const unsubscribe = this.#library.subscribe(listener, onError, this.#maxAge ?? 0);
    const stop = (): void => {
      for (const closers of this.#owners) closers.delete(stop);
      unsubscribe();
    };
    for (const closers of this.#owners) closers.add(stop);
    return stop;
  }

  /** Ends its subscriptions and frees its watchers, but not those of a `Skills` among its sources. Calls still work. */
  close(): void {
    for (const close of this.#closers) close();
  }

  /** The same sources and filters, less the skills that set `disable-model-invocation`. Scans are shared. */
  forModel(options: { maxAge?: number } = {}): Skills {
    return this.#view(this.#library.forModel(), options.maxAge ?? this.#maxAge);
  }

  /** The same skills with another `maxAge`. Scans are shared. */
  withMaxAge(maxAge: number): Skills {
    return this.#view(this.#library, maxAge);
  }

  /** The same skills as an agent or server wants them: with `LIVE_MAX_AGE`, unless they were given a `maxAge`. */
  live(): Skills {
    return this.#view(this.#library, this.#maxAge ?? LIVE_MAX_AGE);
  }

  #view(library: Library, maxAge: number | undefined): Skills {
    const view = new Skills({ sources: [], maxAge });
    view.#library = library;
    view.#owners = [view.#closers, ...this.#owners];
    return view;
  }

  #mount(source: Source, options: WalkOptions): Mounted[] {
    if (source instanceof Skills) {
      return source.#library.mounts.map((each) => ({ ...each, maxAge: each.maxAge ?? source.#maxAge }));
    }
    if (isMount(source)) {
      const { links = options.links } = source;
      if (links !== "inside" && links !== "anywhere")
        throw new TypeError('links must be "inside" or "anywhere".');
      if (source.links === "inside" && isSkills(source))
        throw new TypeError(
          'a Skills has scanned its own folders. Give links: "inside" to the mounts in it.',
        );
      return remount(this.#mount(source.source, { ...options, links }), source);
    }
    const store = openStore(source, options);
    this.#closers.add(() => store.close());
    return [mount(store)];
  }
}

function isMount(source: Source): source is Mount {
  return typeof source === "object" && source !== null && "source" in source && !("read" in source);
}

/** Whether a source is a `Skills`, or a mount of one. */
function isSkills(source: Source): boolean {
  return isMount(source) ? isSkills(source.source) : source instanceof Skills;
}
