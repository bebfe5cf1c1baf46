import { type Diagnostic, formatDiagnostic } from "../errors/diagnostic.ts";
import { perState } from "../library/per-state.ts";
import type { Pinnable, State } from "../library/state.ts";
import { Activation } from "./activation.ts";
import type { Locate } from "./locate.ts";
import type { RenderedActive } from "./render-active.ts";
import { type RenderedCatalog, renderCatalog } from "./render-catalog.ts";
import { SkillList } from "./skill-list.ts";
import type { SkillsEvent } from "./skills-event.ts";

/** How skills are offered to a model. */
export interface OfferOptions {
  /** The most characters that the list may take. Default 16,000. */
  budget?: number;
  /** Globs over names. These skills are described first, however large the library is. */
  pin?: readonly string[];
  /** Replaces file paths in what the model gets. */
  locate?: Locate;
  /** When the library is too large to list, describes the skills that best fit the first user message. */
  suggest?: boolean;
  /** Is told what the model was given, and of new diagnostics. The request waits for it, and fails if it does. */
  onEvent?: (event: SkillsEvent) => unknown;
}

/** What a request gets to know of the skills: the list, then the bodies of those that apply. */
export class Offer {
  readonly #skills: Pinnable;
  readonly #options: OfferOptions;
  readonly #listOf = perState((state) => new SkillList(state, this.#options));
  readonly #activationOf = perState((state) => new Activation(state, this.#options.locate));
  #reported: { diagnostics: readonly Diagnostic[]; texts: Set<string> } | undefined;

  /** @param skills - As a model may see them. */
  constructor(skills: Pinnable, options: OfferOptions) {
    // A bad budget or pin fails here, not in the first request.
    renderCatalog([], options);
    this.#skills = skills;
    this.#options = options;
  }

  /** @param request - What the user first asked for. */
  async render(nodeName: string | undefined, request: string, paths: readonly string[]): Promise<string> {
    const { state, list, active } = await this.#skills.pin(async (state) => ({
      state,
      list: await this.#listOf(state).suggesting(this.#options.suggest ? request : ""),
      active: await this.#activationOf(state).render(paths),
    }));
    const { onEvent } = this.#options;
    if (onEvent) for (const event of this.#eventsOf(state, nodeName, list, active)) await onEvent(event);
    return [list.text, active.text].filter(Boolean).join("\n\n");
  }

  *#eventsOf(
    state: State,
    nodeName: string | undefined,
    list: RenderedCatalog,
    active: RenderedActive,
  ): Iterable<SkillsEvent> {
    const diagnostics = this.#newAmong(state.diagnostics());
    if (diagnostics.length > 0) yield { type: "diagnostics", diagnostics };
    yield { type: "listed", nodeName, names: this.#listOf(state).namesIn(list), omitted: list.omitted };
    if (list.shortened.length > 0) yield { type: "shortened", nodeName, names: list.shortened };
    const { text, included: names, deferred, unreadable } = active;
    if (text || unreadable.length > 0) yield { type: "activated", nodeName, names, deferred, unreadable };
  }

  #newAmong(diagnostics: readonly Diagnostic[]): Diagnostic[] {
    const before = this.#reported;
    if (diagnostics === before?.diagnostics) return [];
    this.#reported = { diagnostics, texts: new Set(diagnostics.map(formatDiagnostic)) };
    return diagnostics.filter((each) => !before?.texts.has(formatDiagnostic(each)));
  }
}
