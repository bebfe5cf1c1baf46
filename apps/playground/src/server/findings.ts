import type { Skills, Snapshot } from "@skillspool/core";
import { type Finding, validatePaths } from "@skillspool/core/authoring";

/** An asset can come or go without changing the snapshot, so a result also expires, after this many times its cost. */
const KEPT_PER_COST = 20;

/** The findings for a whole folder, errors first. They are kept, since the page asks every second. */
export class Findings {
  readonly #skills: Skills;
  readonly #folder: string;
  #last: { snapshot: Snapshot; expires: number; result: Promise<Finding[]> } | undefined;

  constructor(skills: Skills, folder: string) {
    this.#skills = skills;
    this.#folder = folder;
  }

  async current(): Promise<Finding[]> {
    const snapshot = await this.#skills.snapshot();
    if (this.#last?.snapshot === snapshot && Date.now() < this.#last.expires) return this.#last.result;
    const start = Date.now();
    const result = validatePaths([this.#folder])
      .then(({ diagnostics }) => diagnostics.sort((a, b) => a.severity.localeCompare(b.severity)))
      .finally(() => {
        last.expires = Date.now() + KEPT_PER_COST * (Date.now() - start);
      });
    const last = { snapshot, expires: Infinity, result };
    this.#last = last;
    return result;
  }
}
