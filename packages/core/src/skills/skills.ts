import { resolve, win32 } from "node:path";
import { toSources } from "../discovery/roots.ts";
import type { Diagnostic } from "../errors/diagnostic.ts";
import { SkillLimitError } from "../errors/errors.ts";
import { checkCount, type Limits, pastLimit, resolveLimits } from "../limits.ts";
import { createNameFilter } from "../matching/name-filter.ts";
import { type Asset, type Skill, type SkillInfo, toInfo } from "../skill.ts";
import type { SkillSource } from "../sources/skill-source.ts";
import { run } from "../tasks/task.ts";
import {
  checkName,
  checkRequest,
  type SearchResult,
  type SkillOutput,
  type SkillRequest,
} from "./actions.ts";
import { Library } from "./library.ts";
import type { Snapshot } from "./settle.ts";
import { View } from "./view.ts";

/** Where the skills are, and which of them to use. */
export interface SkillsOptions {
  /** Folders, `file:` URLs or custom sources. When two skills share a name, the earlier source wins. */
  sources: (string | URL | SkillSource)[];
  /** Default `true`. With `false`, the search goes no deeper than a root's immediate subfolders. */
  recursive?: boolean;
  /** Globs over skill names. Omitted allows all; empty allows none. */
  include?: string[];
  /** Globs over skill names to leave out. It wins over `include`. */
  ignore?: string[];
  /** Absolute match paths are taken relative to it. Default: the current directory. */
  cwd?: string;
  /** Milliseconds for which a scan may be reused. Default 0: every call sees every edit made before it. */
  maxAge?: number;
  limits?: Limits;
}

/** What a `Skills` answers from. */
interface Engine {
  view: View;
  cwd: string;
  maxAge: number;
}

/** Lets the `authoring` entry look behind a `Skills`, which users cannot. */
export let engineOf: (skills: Skills) => Engine;

/** A `maxAge` for servers and agents: it spares most scans, and an edit still shows within a second. */
export const LIVE_MAX_AGE = 750;

const DEFAULT_RESULTS = 10;

/**
 * Skills that people add and edit. Each call looks at the sources again and reads only what it needs. A broken
 * skill is left out, with a diagnostic, and the others load.
 */
export class Skills {
  #engine: Engine;

  static {
    engineOf = (skills) => skills.#engine;
  }

  constructor(options: SkillsOptions) {
    const { sources, recursive = true, include, ignore, cwd = ".", maxAge = 0, limits } = options;
    const library = new Library(toSources(sources), { recursive, limits: resolveLimits(limits) });
    this.#engine = {
      view: new View(library, {
        filter: createNameFilter(include, ignore),
        filtered: Boolean(include ?? ignore),
        model: false,
      }),
      cwd: win32.isAbsolute(cwd) && !cwd.startsWith("/") ? cwd : resolve(cwd),
      maxAge: checkCount("maxAge", maxAge),
    };
  }

  /** Runs one action. The five methods that follow wrap it. */
  execute<Request extends SkillRequest>(request: Request): Promise<SkillOutput<Request["action"]>>;
  async execute(request: SkillRequest): Promise<SkillOutput> {
    checkRequest(request);
    const { view, maxAge, cwd } = this.#engine;
    const { limits } = view.library.options;
    // All but listing and reading is loaded on first use, which keeps importing core quick.
    switch (request.action) {
      case "list":
        return { action: "list", skills: (await this.snapshot()).skills.map(toInfo) };
      case "read":
        return { action: "read", skill: await view.read(request.name, maxAge) };
      case "read_asset": {
        const { readAssetOf } = await import("./assets.ts");
        return { action: "read_asset", asset: await readAssetOf(view, request.name, request.path, maxAge) };
      }
      case "match": {
        if (request.paths.length === 0) return { action: "match", matched: [] };
        const { matchSkills } = await import("../matching/match-skills.ts");
        const matched = await run(matchSkills((await this.snapshot()).skills, request.paths, cwd));
        return { action: "match", matched: matched.map(toInfo) };
      }
      case "search": {
        if (request.query.length > limits.queryLength) {
          const message = `the query is over ${pastLimit(limits, "queryLength", "characters")}`;
          throw new SkillLimitError("query-too-long", message);
        }
        const index = await view.searchIndex(maxAge);
        return { action: "search", results: index.search(request.query, request.limit ?? DEFAULT_RESULTS) };
      }
    }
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
    const { listAssetsOf } = await import("./assets.ts");
    return listAssetsOf(this.#engine.view, name, this.#engine.maxAge);
  }

  /** What was left out or read leniently, and why, sorted by path. */
  async diagnostics(): Promise<Diagnostic[]> {
    return [...(await this.#engine.view.diagnostics(this.#engine.maxAge))];
  }

  /** Each skill's place, globs and flags. It is the same object while nothing changes. */
  async snapshot(): Promise<Snapshot> {
    return (await this.#engine.view.current(this.#engine.maxAge)).snapshot;
  }

  /** The same sources and filters, less the skills that set `disable-model-invocation`. Scans are shared. */
  forModel(options: { maxAge?: number } = {}): Skills {
    return this.#derive(this.#engine.view.forModel(), options.maxAge);
  }

  /** The same skills with another `maxAge`. Scans are shared. */
  withMaxAge(maxAge: number): Skills {
    return this.#derive(this.#engine.view, maxAge);
  }

  #derive(view: View, maxAge = this.#engine.maxAge): Skills {
    const derived = new Skills({ sources: [], maxAge });
    derived.#engine = { ...this.#engine, view, maxAge };
    return derived;
  }
}
