import { Skills, type Source } from "@skillspool/core";
import { type MessageShape, Offer, type OfferOptions, type SkillsEvent } from "@skillspool/core/adapter";
import type { SkillTool, ToolCall } from "@skillspool/core/tools";
import { apiShape } from "./api-shape.ts";
import { BaseSkills } from "./base-skills.ts";
import type { Message, ModelContext, ModelRequest, Prepared } from "./messages.ts";

/** A source, such as a folder or a `Skills`, or a list of sources. */
export type Sources = Source | readonly Source[];

/** How `LiveSkills` offers skills. */
export interface LiveSkillsOptions extends OfferOptions {
  /** The agents or nodes to serve. Without it, every request is served. */
  nodes?: Iterable<string>;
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

  constructor(sources: Sources, options: LiveSkillsOptions = {}) {
    super(options.nodes);
    const misplaced = ["activate", "filter"].find((name) => name in options);
    if (misplaced)
      throw new TypeError(`${misplaced} is an option of a source: give { source, ${misplaced} }.`);
    this.#offer = new Offer(toSkills(sources).live(), options);
  }

  /** `load_skill`, `read_skill_asset` and `search_skills`, then those of the `workspace` and of the `tools` option. */
  tools(): SkillTool[] {
    return [...this.#offer.tools];
  }

  /** As `Skills.invoke`, with this instance's `locate`. It copies the skill into the caller's `workspace`. */
  invoke(name: string, args: string | readonly string[] = "", call: ToolCall = {}): Promise<string> {
    return this.#offer.invoke(name, args, call);
  }

  override report(event: SkillsEvent): Promise<void> {
    return this.#offer.report(event);
  }

  protected override render({ request, ...context }: ModelContext<ModelRequest>): Promise<string> {
    return this.#offer.systemText({ ...context, messages: request.messages }, apiShape());
  }

  protected override follow(
    { request, ...context }: ModelContext<ModelRequest>,
    shape: MessageShape<Message>,
  ): Promise<Prepared> {
    return this.#offer.prepare({ ...context, messages: request.messages }, shape);
  }
}

function toSkills(sources: Sources): Skills {
  return isSkills(sources) ? sources : new Skills({ sources: [sources].flat() });
}

/** `instanceof` would refuse a `Skills` from a second copy of core, as some bundlers make. */
function isSkills(sources: Sources): sources is Skills {
  return typeof Object(sources).forModel === "function";
}
