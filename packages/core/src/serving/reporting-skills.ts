import { InvalidSourceError } from "../errors/errors.ts";
import type { Awaitable } from "../model/pace.ts";
import { Skills } from "../skills/skills.ts";
import type { View } from "../skills/view.ts";

/** The same skills, which report a failed source before a tool drops the error's cause. */
export class ReportingSkills extends Skills {
  readonly #skills: Skills;
  readonly #onError: ((error: InvalidSourceError) => void) | undefined;

  constructor(skills: Skills, onError?: (error: InvalidSourceError) => void) {
    super({ sources: [skills] });
    this.#skills = skills;
    this.#onError = onError;
  }

  /** @internal */
  override async withView<T>(answer: (view: View) => Awaitable<T>, name?: string): Promise<T> {
    try {
      return await this.#skills.withView(answer, name);
    } catch (error) {
      if (error instanceof InvalidSourceError) this.#onError?.(error);
      throw error;
    }
  }
}
