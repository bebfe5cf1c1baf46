import { type Diagnostic, formatDiagnostic } from "../errors/diagnostic.ts";
import type { Caller, ToolCall } from "../model/workspace.ts";
import { checkArguments, checkName } from "../skills/requests.ts";
import type { Skills } from "../skills/skills.ts";
import type { View } from "../skills/view.ts";
import { perView } from "../skills/view.ts";
import { Activation } from "./activation.ts";
import { Additions } from "./additions.ts";
import type { Arguments } from "./arguments.ts";
import { type Invocation, invokeText } from "./invocation.ts";
import { type MessageShape, SeenTexts } from "./messages.ts";
import type { PlaceOptions } from "./places-for.ts";
import { placesFor } from "./places-for.ts";
import { Recall } from "./recall.ts";
import type { RenderedActive } from "./render-active.ts";
import { type RenderedCatalog, renderCatalog } from "./render-catalog.ts";
import type { Restored } from "./restore.ts";
import { SkillList } from "./skill-list.ts";
import type { SkillsEvent } from "./skills-event.ts";

/** How skills are offered to a model. */
export interface OfferOptions extends PlaceOptions {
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
  /** Is told what the model was given, and of new diagnostics. The request waits for it, and fails if it does. */
  onEvent?: (event: SkillsEvent) => unknown;
}

/** A request that is about to go to a model. */
export interface Turn<Message> extends ToolCall {
  messages: readonly Message[];
  paths: readonly string[];
}

/** What a request gets, before it is put together. */
interface Plan {
  view: View;
  diagnostics: readonly Diagnostic[];
  list: RenderedCatalog;
  active: RenderedActive;
  /** By the position of the user message. */
  invocations: Map<number, Invocation & { name: string }>;
  suggestions: Map<number, string>;
  restored: Restored | undefined;
}

/** Works out what each request gets to know of the skills. All but the restored skills follows from the request alone. */
export class Offer {
  readonly #skills: Skills;
  readonly #options: OfferOptions;
  readonly #listOf = perView((view) => new SkillList(view, this.#options));
  readonly #activationOf = perView((view) => new Activation(view, placesFor(this.#options, {})));
  readonly #additionsOf = perView((view) => new Additions(view, placesFor(this.#options, {})));
  readonly #recall = new Recall();
  #reported: { diagnostics: readonly Diagnostic[]; texts: Set<string> } | undefined;

  constructor(skills: Skills, options: OfferOptions) {
    // A bad budget or pin fails here, not in the first request.
    renderCatalog([], options);
    this.#skills = skills;
    this.#options = options;
  }

  /** The list and the bodies that apply, for a caller that cannot change its messages. The list then has the suggestions. */
  async systemText<Message>(
    turn: Turn<Message>,
    shape: Pick<MessageShape<Message>, "userText">,
  ): Promise<string> {
    const request = this.#options.suggest
      ? turn.messages.map(shape.userText).find((text) => text !== undefined)
      : "";
    const plan = await this.#skills.withView(async (view) => ({
      ...(await this.#planSystem(view, turn)),
      list: await this.#listOf(view.forModel()).suggesting(request ?? ""),
    }));
    await this.#tell(plan, turn);
    return joinParts(plan.list.text, plan.active.text);
  }

  /** The system text, and a copy of the messages with commands, suggestions and each skill's text once. */
  async prepare<Message>(
    turn: Turn<Message>,
    shape: MessageShape<Message>,
  ): Promise<{ system: string; messages: Message[] }> {
    const plan = await this.#skills.withView((view) => this.#plan(view, turn, shape));
    await this.#tell(plan, turn);

    const seen = new SeenTexts();
    for (const block of plan.restored?.blocks.values() ?? []) seen.once(block);
    const messages = turn.messages.map((given, index) => {
      const message = shape.mapLoads(given, (text) => seen.once(text));
      const invocation = plan.invocations.get(index);
      const added = invocation
        ? invocation.intro + seen.once(invocation.block) + invocation.outro
        : plan.suggestions.get(index);
      return added ? shape.append(message, added) : message;
    });
    return { system: joinParts(plan.list.text, plan.active.text, plan.restored?.text), messages };
  }

  /** The text for a skill that a person has started. */
  async invoke(name: string, args: Arguments, call: ToolCall): Promise<string> {
    checkName(name);
    checkArguments(args);
    return this.#skills.withView(
      (view) => invokeText(view, name, args, placesFor(this.#options, call)),
      name,
    );
  }

  /** Is called when the model has loaded a skill. */
  async loaded(name: string, { nodeName, conversation }: Caller): Promise<void> {
    if (conversation !== undefined) await this.#recall.add(keyOf({ nodeName, conversation }), name);
    await this.#options.onEvent?.({
      type: "loaded",
      name,
      ...(conversation !== undefined && { conversation }),
    });
  }

  async #planSystem(view: View, { paths, messages: _, ...call }: Turn<unknown>): Promise<Plan> {
    const forModel = view.forModel();
    // With a workspace, the text names one caller's copy, which must be checked each time.
    const activation = this.#options.workspace
      ? new Activation(forModel, placesFor(this.#options, call))
      : this.#activationOf(forModel);
    const active = await activation.render(paths);
    return {
      view: forModel,
      diagnostics: this.#options.onEvent ? view.diagnostics() : [],
      list: this.#listOf(forModel).plain,
      active,
      invocations: new Map(),
      suggestions: new Map(),
      restored: undefined,
    };
  }

  async #plan<Message>(view: View, turn: Turn<Message>, shape: MessageShape<Message>): Promise<Plan> {
    const plan = await this.#planSystem(view, turn);
    const { nodeName, conversation, signal } = turn;
    const places = placesFor(this.#options, { nodeName, conversation, signal });
    const additions = places.copy ? new Additions(view, places) : this.#additionsOf(view);
    const { commands } = this.#options;
    const suggests = this.#options.suggest && plan.list.form === "search";
    const remembers = turn.conversation !== undefined;
    if (!commands && !suggests && !remembers) return plan;

    const present = new SeenTexts();
    for (const [index, message] of turn.messages.entries()) {
      if (remembers) shape.mapLoads(message, (text) => present.note(text));
      const text = shape.userText(message);
      if (text === undefined) continue;
      const invocation = commands && /^\s*\//.test(text) ? await additions.invocationFor(text) : undefined;
      if (invocation) {
        present.note(invocation.block);
        plan.invocations.set(index, invocation);
      } else if (suggests) plan.suggestions.set(index, await additions.suggestionsFor(text));
    }
    const lost = remembers ? await this.#recall.lost(keyOf(turn), present.names) : [];
    const wanted = lost.filter((name) => !plan.active.included.includes(name));
    return wanted.length === 0 ? plan : { ...plan, restored: await additions.restored(wanted) };
  }

  async #tell(plan: Plan, { nodeName, conversation, messages }: Turn<unknown>): Promise<void> {
    const { onEvent } = this.#options;
    if (!onEvent) return;
    for (const event of this.#eventsOf(plan, nodeName, messages.length - 1)) {
      await onEvent(conversation === undefined ? event : { ...event, conversation });
    }
  }

  *#eventsOf(
    { view, diagnostics: all, list, active, invocations, restored }: Plan,
    nodeName: string | undefined,
    lastMessage: number,
  ): Iterable<SkillsEvent> {
    const diagnostics = this.#newAmong(all);
    if (diagnostics.length > 0) yield { type: "diagnostics", diagnostics };
    yield { type: "listed", nodeName, names: this.#listOf(view).namesIn(list), omitted: list.omitted };
    if (list.shortened.length > 0) yield { type: "shortened", nodeName, names: list.shortened };
    const { text, included: names, deferred, unreadable } = active;
    if (text || unreadable.length > 0) yield { type: "activated", nodeName, names, deferred, unreadable };
    if (restored?.text)
      yield { type: "restored", nodeName, names: [...restored.blocks.keys()], deferred: restored.deferred };
    const invoked = invocations.get(lastMessage);
    if (invoked) yield { type: "invoked", nodeName, name: invoked.name };
  }

  #newAmong(diagnostics: readonly Diagnostic[]): Diagnostic[] {
    const before = this.#reported;
    if (diagnostics === before?.diagnostics) return [];
    this.#reported = { diagnostics, texts: new Set(diagnostics.map(formatDiagnostic)) };
    return diagnostics.filter((each) => !before?.texts.has(formatDiagnostic(each)));
  }
}

function keyOf({ nodeName, conversation }: Caller): string {
  return JSON.stringify([nodeName, conversation]);
}

function joinParts(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
