import { Skills, type Source } from "@skillspool/core";
import {
  agentTools,
  type MessageShape,
  Offer,
  type OfferOptions,
  type SkillsEvent,
} from "@skillspool/core/adapter";
import type { SkillTool, ToolCall } from "@skillspool/core/tools";
import type { AgentToolOptions } from "@skillspool/core/workspace";
import { apiShape } from "./api-shape.ts";
import { BaseSkills } from "./base-skills.ts";
import type { Message, ModelContext, ModelRequest, Prepared } from "./messages.ts";

/** A source, such as a folder or a `Skills`, or a list of sources. */
export type Sources = Source | readonly Source[];

/** How `LiveSkills` offers skills. */
export interface LiveSkillsOptions extends OfferOptions, AgentToolOptions {
  /** The agents or nodes to serve. Without it, every request is served. */
  nodes?: Iterable<string>;
  /** More tools to give the model, after its own. */
  tools?: Iterable<SkillTool>;
}

/**
 * Skills that people add and edit. It sees edits within a second, unless the `Skills` was given a
 * `maxAge`. It keeps the list to a budget, and adds the bodies
 * of the skills that always apply or that match the request's paths. If a source fails, `beforeModel` rejects.
 *
 * @example
 * ```ts
 * const skills = new LiveSkills("./skills", { commands: true });
 * const { system, messages } = await skills.prepare({ request: { messages: history } });
 * ```
 */
export class LiveSkills extends BaseSkills {
  readonly #offer: Offer;
  readonly #tools: SkillTool[];
  readonly #onEvent: LiveSkillsOptions["onEvent"];

  constructor(sources: Sources, options: LiveSkillsOptions = {}) {
    super(options.nodes);
    const live = toSkills(sources).live();
    this.#onEvent = options.onEvent;
    this.#offer = new Offer(live, options);

    const [load, ...others] = agentTools(live, options);
    const execute: typeof load.execute = async (input, call = {}) => {
      const loaded = await load.execute(input, call);
      await this.#offer.loaded(loaded.name, call);
      return loaded;
    };
    this.#tools = [{ ...load, execute }, ...others, ...(options.tools ?? [])];
    const repeated = this.#tools.find(
      ({ name }, index) => this.#tools.findIndex((tool) => tool.name === name) < index,
    );
    if (repeated) throw new TypeError(`two tools are called ${repeated.name}. Rename or remove one.`);
  }

  /** `load_skill`, `read_skill_asset` and `search_skills`, then those of the `workspace` and of the `tools` option. */
  tools(): SkillTool[] {
    return [...this.#tools];
  }

  /** As `Skills.invoke`, with this instance's `locate`. It copies the skill into the caller's `workspace`. */
  invoke(name: string, args: string | readonly string[] = "", call: ToolCall = {}): Promise<string> {
    return this.#offer.invoke(name, args, call);
  }

  override async report(event: SkillsEvent): Promise<void> {
    await this.#onEvent?.(event);
  }

  protected override render({ request, paths = [], ...caller }: ModelContext<ModelRequest>): Promise<string> {
    return this.#offer.systemText({ ...caller, messages: request.messages, paths }, apiShape());
  }

  protected override follow(
    { request, paths = [], ...caller }: ModelContext<ModelRequest>,
    shape: MessageShape<Message>,
  ): Promise<Prepared> {
    return this.#offer.prepare({ ...caller, messages: request.messages, paths }, shape);
  }
}

function toSkills(sources: Sources): Skills {
  return isSkills(sources) ? sources : new Skills({ sources: [sources].flat() });
}

/** `instanceof` would refuse a `Skills` from a second copy of core, as some bundlers make. */
function isSkills(sources: Sources): sources is Skills {
  return typeof Object(sources).forModel === "function";
}
