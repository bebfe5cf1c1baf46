import type { Diagnostic, Skills, Snapshot } from "@skillspool/core";
import { type Finding, validatePaths } from "@skillspool/core/authoring";

/** An asset can come or go without changing the snapshot, so a result also expires, after this many times its cost. */
const KEPT_PER_COST = 20;

/** The findings for all the sources, errors first. They are kept, since the page asks at each key. */
export class Findings {
  readonly #skills: Skills;
  readonly #folders: string[];
  #last: { snapshot: Snapshot; expires: number; result: Promise<Finding[]> } | undefined;

  constructor(skills: Skills, folders: string[]) {
    this.#skills = skills;
    this.#folders = folders;
  }

  async current(): Promise<Finding[]> {
    const snapshot = await this.#skills.snapshot();
    if (this.#last?.snapshot === snapshot && Date.now() < this.#last.expires) return this.#last.result;
    const start = Date.now();
    const result = this.#find(snapshot).finally(() => {
      last.expires = Date.now() + KEPT_PER_COST * (Date.now() - start);
    });
    const last = { snapshot, expires: Infinity, result };
    this.#last = last;
    return result;
  }

  /** Only loading knows of a site's problems, and of a copy that another source or an identical file shadows. */
  async #find(snapshot: Snapshot): Promise<Finding[]> {
    const { diagnostics } = await validatePaths(this.#folders);
    const keyOf = ({ code, path }: Diagnostic): string =>
      `${code === "duplicate-name" ? "shadowed" : code} ${path}`;
    const known = new Set(diagnostics.map(keyOf));
    const others = snapshot.diagnostics.filter((each) => !known.has(keyOf(each))).map(asFinding);
    return [...diagnostics, ...others].sort((a, b) => a.severity.localeCompare(b.severity));
  }
}

export function asFinding(diagnostic: Diagnostic): Finding {
  return { line: 1, column: 1, source: "", fixable: false, ...diagnostic };
}
