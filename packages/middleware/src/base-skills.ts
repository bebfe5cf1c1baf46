import type { SkillTool } from "@skillspool/core/tools";
import { countLeadingSystem, type ModelContext, type ModelRequest, type Replacement } from "./messages.ts";

/** Middleware that offers skills to a model. The framework adapters take any subclass. */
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
   * Gives a copy of the request with the skills in one system message, after the leading system messages. It never
   * changes its input, so the list is never stored.
   *
   * @returns `undefined` for other nodes, and when there are no skills.
   */
  async beforeModel<Request extends ModelRequest>(
    ctx: ModelContext<Request>,
  ): Promise<Replacement<Request> | undefined> {
    const content = this.serves(ctx.nodeName) ? await this.render(ctx) : "";
    if (content === "") return undefined;
    const { messages } = ctx.request;
    const added = messages.toSpliced(countLeadingSystem(messages), 0, { role: "system", content });
    return { request: { ...ctx.request, messages: added } };
  }

  /** The text that {@link beforeModel} adds, for APIs that keep system text apart from the messages. */
  async systemText(ctx: ModelContext<ModelRequest>): Promise<string | undefined> {
    const messages = (await this.beforeModel(ctx))?.request.messages;
    const content = messages?.[countLeadingSystem(ctx.request.messages)]?.content;
    return typeof content === "string" ? content : undefined;
  }

  /** The text for one request. Override it to offer skills; an empty text adds no message. */
  protected render(_ctx: ModelContext<ModelRequest>): string | Promise<string> {
    return "";
  }
}
