import { type MessageShape, type SkillsEvent, withoutRepeatedLoads } from "@skillspool/core/adapter";
import type { SkillTool } from "@skillspool/core/tools";
import { apiShape } from "./api-shape.ts";
import {
  countLeadingSystem,
  type Message,
  type ModelContext,
  type ModelRequest,
  type Prepared,
  type Replacement,
} from "./messages.ts";

/**
 * Middleware that offers skills to a model. The framework adapters take any subclass.
 *
 * @example
 * ```ts
 * class SearchOnly extends BaseSkills {
 *   tools() {
 *     return [searchSkillsTool(skills), loadSkillTool(skills)];
 *   }
 *   protected override render() {
 *     return "Call search_skills before you start a task.";
 *   }
 * }
 * ```
 */
export abstract class BaseSkills {
  readonly #nodes: ReadonlySet<string> | undefined;

  /** @param nodes - The agents or nodes to serve. Without it, every request is served. */
  constructor(nodes?: Iterable<string>) {
    if (typeof nodes === "string")
      throw new TypeError(`nodes must be a list of names, such as ["${nodes}"].`);
    this.#nodes = nodes === undefined ? undefined : new Set(nodes);
    if (this.#nodes?.size === 0)
      throw new RangeError("nodes is empty, so no request would get skills. Name one.");
  }

  /** The tools to give the model. */
  abstract tools(): Iterable<SkillTool>;

  /** Whether an agent or node gets the skills and their tools. */
  serves(nodeName: string | undefined): boolean {
    return this.#nodes === undefined || (nodeName !== undefined && this.#nodes.has(nodeName));
  }

  /**
   * Returns a copy of the request with what {@link prepare} returns: the system text is one message, after the leading
   * system messages. It never changes its input, so nothing that it adds is stored.
   *
   * @returns `undefined` for other nodes, and when there is nothing to change.
   */
  async beforeModel<Request extends ModelRequest>(
    ctx: ModelContext<Request>,
  ): Promise<Replacement<Request> | undefined> {
    const { system: content, messages } = await this.prepare(ctx);
    if (content === undefined && messages.every((message, index) => message === ctx.request.messages[index]))
      return undefined;
    const system = content === undefined ? [] : [{ role: "system" as const, content }];
    return {
      request: { ...ctx.request, messages: messages.toSpliced(countLeadingSystem(messages), 0, ...system) },
    };
  }

  /**
   * Returns the system text and the messages to send, for APIs that keep them apart. The messages are a copy, in which a
   * skill that was loaded twice has its text once.
   *
   * @param shape - How the messages look, if not as in OpenAI's and Anthropic's APIs.
   */
  async prepare<Request extends ModelRequest>(
    ctx: ModelContext<Request>,
    shape: MessageShape<Message> = apiShape(),
  ): Promise<Prepared<Request["messages"][number]>> {
    if (!this.serves(ctx.nodeName)) return { system: undefined, messages: [...ctx.request.messages] };
    const { system, messages } = await this.follow(ctx, shape);
    return { system: system || undefined, messages };
  }

  /** The system text alone, for a caller that cannot change its messages. It has no commands or restored skills. */
  async systemText(ctx: ModelContext<ModelRequest>): Promise<string | undefined> {
    return (this.serves(ctx.nodeName) && (await this.render(ctx))) || undefined;
  }

  /** Tells the application of an event. Adapters call it, and `LiveSkills` passes it to `onEvent`. */
  async report(_event: SkillsEvent): Promise<void> {}

  /** What {@link prepare} returns for a node that is served. */
  protected async follow(ctx: ModelContext<ModelRequest>, shape: MessageShape<Message>): Promise<Prepared> {
    return { system: await this.render(ctx), messages: withoutRepeatedLoads(ctx.request.messages, shape) };
  }

  /** The text for one request. Override it to offer skills; an empty text adds no message. */
  protected render(_ctx: ModelContext<ModelRequest>): string | Promise<string> {
    return "";
  }
}
