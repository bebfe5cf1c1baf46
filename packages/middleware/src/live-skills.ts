import { formatDiagnostic, LIVE_MAX_AGE, renderCatalog, type Skills } from "@skillspool/core";
import { loadSkillTool, readSkillAssetTool, type SkillTool, searchSkillsTool } from "@skillspool/core/tools";
import { Activation } from "./activation.ts";
import { BaseSkills } from "./base-skills.ts";
import { Listing } from "./listing.ts";
import { firstUserText, type ModelContext, type ModelRequest } from "./messages.ts";
import type { SkillsEvent } from "./skills-event.ts";

/** How `LiveSkills` offers skills. */
export interface LiveSkillsOptions {
  /** The agents or nodes to serve. Without it, every request is served. */
  nodes?: Iterable<string>;
  /** The most characters that the list may take. Default 16,000. */
  budget?: number;
  /** When the library is too large to list, describes the skills that best fit the first user message. */
  suggest?: boolean;
  /** Is told what the model was given, and of new diagnostics. The request waits for it, and fails if it does. */
  onEvent?: (event: SkillsEvent) => unknown;
}

/**
 * Skills that people add and edit. It sees edits within a second, keeps the list to a budget, and adds the bodies
 * of the skills that always apply or that match the request's paths. If a source fails, `beforeModel` rejects.
 */
export class LiveSkills extends BaseSkills {
  readonly #skills: Skills;
  readonly #options: LiveSkillsOptions;
  readonly #tools: SkillTool[];
  #current: { listing: Listing; activation: Activation } | undefined;
  #reported = new Set<string>();

  constructor(skills: Skills, options: LiveSkillsOptions = {}) {
    super(options.nodes);
    if (typeof skills?.forModel !== "function") {
      throw new TypeError('LiveSkills takes a Skills, such as new Skills({ sources: ["./skills"] }).');
    }
    // A bad budget fails here, not in the first request.
    renderCatalog([], { budget: options.budget });
    this.#skills = skills.forModel({ maxAge: LIVE_MAX_AGE });
    this.#options = options;

    const load = loadSkillTool(this.#skills);
    const execute: typeof load.execute = async (input) => {
      const loaded = await load.execute(input);
      await options.onEvent?.({ type: "loaded", name: loaded.name });
      return loaded;
    };
    this.#tools = [{ ...load, execute }, readSkillAssetTool(this.#skills), searchSkillsTool(this.#skills)];
  }

  /** `load_skill`, `read_skill_asset` and `search_skills`. */
  tools(): SkillTool[] {
    return [...this.#tools];
  }

  protected override async render({
    nodeName,
    request,
    paths = [],
  }: ModelContext<ModelRequest>): Promise<string> {
    const { budget, suggest, onEvent } = this.#options;
    const snapshot = await this.#skills.snapshot();
    if (this.#current?.listing.snapshot !== snapshot) {
      this.#current = { listing: new Listing(snapshot, budget), activation: new Activation(snapshot) };
    }
    const { listing, activation } = this.#current;
    const list = suggest
      ? await listing.suggesting(this.#skills, firstUserText(request.messages))
      : listing.plain;
    const active = await activation.render(this.#skills, paths);

    if (onEvent) {
      await this.#reportDiagnostics(onEvent);
      await onEvent({ type: "listed", nodeName, names: list.names, omitted: list.omitted });
      if (list.shortened.length > 0) await onEvent({ type: "shortened", nodeName, names: list.shortened });
      const { included: names, deferred, unreadable } = active;
      if (active.text || unreadable.length > 0)
        await onEvent({ type: "activated", nodeName, names, deferred, unreadable });
    }
    return [list.text, active.text].filter(Boolean).join("\n\n");
  }

  async #reportDiagnostics(onEvent: (event: SkillsEvent) => unknown): Promise<void> {
    const all = await this.#skills.diagnostics();
    const keys = all.map(formatDiagnostic);
    const diagnostics = all.filter((_, index) => !this.#reported.has(keys[index] as string));
    this.#reported = new Set(keys);
    if (diagnostics.length > 0) await onEvent({ type: "diagnostics", diagnostics });
  }
}
