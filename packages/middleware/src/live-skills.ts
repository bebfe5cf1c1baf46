import type { Skills } from "@skillspool/core";
import { Offer, type OfferOptions } from "@skillspool/core/adapter";
import { loadSkillTool, readSkillAssetTool, type SkillTool, searchSkillsTool } from "@skillspool/core/tools";
import { BaseSkills } from "./base-skills.ts";
import { firstUserText, type ModelContext, type ModelRequest } from "./messages.ts";

/** How `LiveSkills` offers skills. */
export interface LiveSkillsOptions extends OfferOptions {
  /** The agents or nodes to serve. Without it, every request is served. */
  nodes?: Iterable<string>;
  /** More tools to give the model, after the three of its own. */
  tools?: Iterable<SkillTool>;
}

/**
 * Skills that people add and edit. It sees edits within a second, unless the `Skills` was given a
 * `maxAge`. It keeps the list to a budget, and adds the bodies
 * of the skills that always apply or that match the request's paths. If a source fails, `beforeModel` rejects.
 */
export class LiveSkills extends BaseSkills {
  readonly #offer: Offer;
  readonly #tools: SkillTool[];

  constructor(skills: Skills, options: LiveSkillsOptions = {}) {
    super(options.nodes);
    if (typeof skills?.forModel !== "function") {
      throw new TypeError('LiveSkills takes a Skills, such as new Skills({ sources: ["./skills"] }).');
    }
    const live = skills.live().forModel();
    this.#offer = new Offer(live, options);

    const load = loadSkillTool(live, options);
    const execute: typeof load.execute = async (input) => {
      const loaded = await load.execute(input);
      await options.onEvent?.({ type: "loaded", name: loaded.name });
      return loaded;
    };
    this.#tools = [
      { ...load, execute },
      readSkillAssetTool(live, options),
      searchSkillsTool(live, options),
      ...(options.tools ?? []),
    ];
    const repeated = this.#tools.find(
      ({ name }, index) => this.#tools.findIndex((tool) => tool.name === name) < index,
    );
    if (repeated) throw new TypeError(`two tools are called ${repeated.name}. Rename or remove one.`);
  }

  /** `load_skill`, `read_skill_asset` and `search_skills`, then those of the `tools` option. */
  tools(): SkillTool[] {
    return [...this.#tools];
  }

  protected override render({ nodeName, request, paths = [] }: ModelContext<ModelRequest>): Promise<string> {
    return this.#offer.render(nodeName, firstUserText(request.messages), paths);
  }
}
