import { type Diagnostic, formatDiagnostic } from "../errors/diagnostic.ts";
import type { Caller, ToolCall } from "../model/workspace.ts";
import type { Arguments } from "../prompt/arguments.ts";
import { invokeText } from "../prompt/invocation.ts";
import { placesFor } from "../prompt/places-for.ts";
import { renderCatalog } from "../prompt/render-catalog.ts";
import { checkArguments, checkName } from "../skills/requests.ts";
import type { Skills } from "../skills/skills.ts";
import { perView, type View } from "../skills/view.ts";
import type { SkillTool } from "../tools/skill-tool.ts";
import { type AgentToolOptions, agentTools } from "../workspace/agent-tools.ts";
import { activationOf } from "./activation.ts";
import { loadAddition, type RequestContext, systemAddition } from "./additions.ts";
import { advance } from "./advance.ts";
import { historyOf } from "./anchors.ts";
import { assemble } from "./assemble.ts";
import { type Addition, EMPTY_JOURNAL, type Journal, PENDING } from "./journal.ts";
import { JournalStore } from "./journal-store.ts";
import type { ConversationMemory } from "./memory.ts";
import type { AnyMessage, MessageShape } from "./message-shape.ts";
import { presentIn } from "./reconcile.ts";
import { requestEvents } from "./request-events.ts";
import { listOf, listSuggesting } from "./skill-list.ts";
import type { SkillsEvent } from "./skills-event.ts";
import { timedTool } from "./timed-tool.ts";

/** How skills are offered to a model. */
export interface OfferOptions extends AgentToolOptions {
  /** The most characters that the list may take. Default 16,000. */
  budget?: number;
  /** Globs over names. These skills are described first, however large the library is. */
  pin?: readonly string[];
  /** When the library is too large to list, describes the skills that best fit each user message. */
  suggest?: boolean;
  /**
   * Gives a user message that starts with `/name` that skill's text. It is off by default, since it lets users reach
   * skills that set `disable-model-invocation`.
   */
  commands?: boolean;
  /** More tools to give the model, after its own. */
  tools?: Iterable<SkillTool>;
  /** Where conversations' journals are kept. By default, in a bounded map in this process. */
  memory?: ConversationMemory;
  /** Is told what the model was given, and of new diagnostics. The request waits for it, and fails if it does. */
  onEvent?: (event: SkillsEvent) => unknown;
}

/** A request that is about to go to a model. */
export interface Turn<Message> extends ToolCall {
  messages: readonly Message[];
  paths?: readonly string[] | undefined;
  /** With `server`, the provider holds the history, and `messages` may be its newest part alone. */
  history?: "server" | undefined;
}

/** Gives a model its skills: the text of each request, and the tools. */
export class Offer {
  readonly tools: readonly SkillTool[];
  readonly #skills: Skills;
  readonly #options: OfferOptions;
  readonly #store: JournalStore;
  readonly #listOf = perView((view) => listOf(view, this.#options));
  #reported: { diagnostics: readonly Diagnostic[]; texts: Set<string> } | undefined;

  constructor(skills: Skills, options: OfferOptions) {
    // A bad budget or pin fails here, not in the first request.
    renderCatalog([], options);
    this.#skills = skills;
    this.#options = options;
    this.#store = new JournalStore(options.memory);
    this.tools = this.#makeTools();
  }

  /** Returns the system text, and a copy of the messages with all that the conversation has gained. */
  async prepare<Message extends AnyMessage>(
    turn: Turn<Message>,
    shape: MessageShape<Message>,
  ): Promise<{ system: string; messages: Message[] }> {
    const store = hasId(turn) ? this.#store : undefined;
    const history = historyOf(turn.messages, shape, {
      isKept: Boolean(store),
      isPartial: turn.history === "server",
    });
    const next = (last: Journal): Promise<{ context: RequestContext; journal: Journal }> =>
      this.#skills.withView(async (view) => {
        const context = await this.#contextFor(view, turn, store);
        return { context, journal: await advance(context, last, history) };
      });
    const { context, journal } = await (store ? store.change(turn, next) : next(EMPTY_JOURNAL));

    const present = presentIn(journal.additions, history);
    await this.#reportRequest(
      context,
      present,
      turn,
      history.endsAtAnchor ? history.anchors.at(-1)?.key : undefined,
    );
    return assemble(turn.messages, shape, history, present);
  }

  /** Returns the list and the bodies that apply now, for a caller that cannot change its messages. It keeps no journal. */
  async systemText<Message>(
    turn: Turn<Message>,
    shape: Pick<MessageShape<Message>, "userTexts">,
  ): Promise<string> {
    const { context, system } = await this.#skills.withView(async (view) => {
      const context = await this.#contextFor(view, turn, undefined);
      const request = context.suggest
        ? turn.messages.map(shape.userTexts).find((texts) => texts?.length)
        : undefined;
      if (request) context.list = await listSuggesting(view.forModel(), this.#options, request.join("\n"));
      return { context, system: await systemAddition(context, []) };
    });
    await this.#reportRequest(context, [system], turn, undefined);
    return system.parts.join("");
  }

  /** Returns the text for a skill that a person has started. */
  async invoke(name: string, args: Arguments, call: ToolCall): Promise<string> {
    checkName(name);
    checkArguments(args);
    return this.#skills.withView(
      (view) => invokeText(view, name, args, placesFor(this.#options, call)),
      name,
    );
  }

  /** Passes an event to `onEvent`, with the caller's conversation. */
  async report(event: SkillsEvent, { conversation }: Caller = {}): Promise<void> {
    await this.#options.onEvent?.(conversation === undefined ? event : { ...event, conversation });
  }

  #makeTools(): SkillTool[] {
    const [load, ...others] = agentTools(this.#skills, this.#options);
    const execute: typeof load.execute = async (input, call = {}) => {
      const loaded = await load.execute(input, call);
      if (hasId(call) && !loaded.offset) await this.#recordLoad(loaded.name, call);
      await this.report({ type: "loaded", name: loaded.name }, call);
      return loaded;
    };
    const tools: SkillTool[] = [{ ...load, execute }, ...others, ...(this.#options.tools ?? [])];
    const repeated = tools.find(({ name }, index) => tools.findIndex((tool) => tool.name === name) < index);
    if (repeated) throw new TypeError(`two tools are called ${repeated.name}. Rename or remove one.`);
    if (!this.#options.onEvent) return tools;
    return tools.map((tool) => timedTool(tool, (event, call) => this.report(event, call)));
  }

  /** A load is recorded as it happens, since its result may be trimmed before any request shows it. */
  async #recordLoad(name: string, caller: Caller): Promise<void> {
    await this.#store.change(caller, async (journal) => {
      const load = await this.#skills.withView((view) => loadAddition(view, PENDING, name), name);
      const others = journal.additions.filter(({ at, skills }) => at !== PENDING || skills[0]?.name !== name);
      return { journal: { ...journal, additions: [...others, load] } };
    });
  }

  async #contextFor(
    view: View,
    turn: Turn<unknown>,
    store: JournalStore | undefined,
  ): Promise<RequestContext> {
    const { nodeName, conversation, signal, locate, paths = [] } = turn;
    const list = this.#listOf(view.forModel());
    return {
      view,
      places: placesFor(this.#options, { nodeName, conversation, signal, locate }),
      list,
      active: await activationOf(view.forModel()).namesFor(paths),
      commands: Boolean(this.#options.commands),
      suggest: Boolean(this.#options.suggest) && list.form === "search",
      store,
    };
  }

  async #reportRequest(
    context: RequestContext,
    present: Addition[],
    caller: Caller,
    lastKey: string | undefined,
  ): Promise<void> {
    if (!this.#options.onEvent) return;
    const diagnostics = this.#newAmong(context.view.diagnostics());
    if (diagnostics.length > 0) await this.report({ type: "diagnostics", diagnostics }, caller);
    for (const event of requestEvents(context, present, caller.nodeName, lastKey))
      await this.report(event, caller);
  }

  #newAmong(diagnostics: readonly Diagnostic[]): Diagnostic[] {
    const before = this.#reported;
    if (diagnostics === before?.diagnostics) return [];
    this.#reported = { diagnostics, texts: new Set(diagnostics.map(formatDiagnostic)) };
    return diagnostics.filter((each) => !before?.texts.has(formatDiagnostic(each)));
  }
}

/** A missing header gives `null` or an empty text. As an id, it would be one conversation for all such callers. */
function hasId({ conversation }: Caller): boolean {
  return (conversation ?? "") !== "";
}
