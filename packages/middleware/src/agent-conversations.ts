import type { CallModelInputFilterArgs, RunContext } from "@openai/agents";
import { type ConversationOption, conversationOf, unknownCallerError } from "./conversation-option.ts";

type Agent = CallModelInputFilterArgs["agent"];

/** The runs and conversations that have used one context object. */
interface ContextUse {
  run: RunContext;
  conversations: Set<string | undefined>;
}

/**
 * Finds the conversations of requests and tool calls in OpenAI Agents. Only the application's context reaches both a
 * request and its calls, and runs may share one. So the callback is asked again for each call.
 */
export class AgentConversations {
  readonly #option: ConversationOption<CallModelInputFilterArgs> | undefined;
  readonly #uses = new WeakMap<object, ContextUse | "shared">();

  constructor(option: ConversationOption<CallModelInputFilterArgs> | undefined) {
    this.#option = option;
  }

  /** Records that a run uses its context. Call it before each of the run's requests. */
  addRun(run: RunContext): void {
    const context = Object(run.context);
    const use = this.#uses.get(context);
    if (!use) this.#uses.set(context, { run, conversations: new Set() });
    else if (use !== "shared" && use.run !== run) this.#uses.set(context, "shared");
  }

  async ofRequest(args: CallModelInputFilterArgs): Promise<string | undefined> {
    const conversation = await conversationOf(this.#option, args);
    const use = this.#uses.get(Object(args.context));
    if (typeof use === "object") use.conversations.add(conversation);
    return conversation;
  }

  /** A call has no `modelData`. If the callback reads that, the run's earlier answer serves, unless it is ambiguous. */
  async ofCall(toolName: string, agent?: Agent, run?: RunContext): Promise<string | undefined> {
    if (typeof this.#option !== "function") return this.#option;
    if (!agent || !run) throw unknownCallerError(toolName, "the tool's own input guardrail did not run.");
    let readsModelData = false;
    try {
      const conversation = await this.#option({
        agent,
        context: run.context,
        get modelData(): never {
          readsModelData = true;
          throw new TypeError("a tool call has no modelData.");
        },
      });
      if (!readsModelData) return conversation;
    } catch (error) {
      if (!readsModelData) throw error;
    }
    const use = this.#uses.get(Object(run.context));
    if (typeof use === "object" && use.conversations.size === 1) return [...use.conversations][0];
    throw unknownCallerError(
      toolName,
      "the conversation callback reads modelData, and this run was resumed or shares its context with another.",
    );
  }
}
