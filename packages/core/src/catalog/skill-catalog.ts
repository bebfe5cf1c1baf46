import type { WholeFile } from "../discovery/read-whole.ts";
import { readWhole, toSkill } from "../discovery/read-whole.ts";
import { discoverAll, toSources } from "../discovery/roots.ts";
import { skillNotFound } from "../errors/close-names.ts";
import { compareDiagnostics, type Diagnostic, isError, toError } from "../errors/diagnostic.ts";
import { SkillConflictError, SkillFormatError } from "../errors/errors.ts";
import { type Limits, type ResolvedLimits, resolveLimits } from "../limits.ts";
import type { Skill } from "../skill.ts";
import { compareFiles } from "../skills/settle.ts";
import { runSync } from "../tasks/task.ts";

/** The limits that a catalog was built with, for the tool that lists its assets. */
export let limitsOf: (catalog: SkillCatalog) => ResolvedLimits;

/** Skills that ship with an app: read once, in the constructor, and strictly. */
export class SkillCatalog {
  readonly #skills = new Map<string, Skill>();
  readonly #limits: ResolvedLimits;

  static {
    limitsOf = (catalog) => catalog.#limits;
  }

  /**
   * @param roots - Folders to search, or SKILL.md files.
   * @throws {@link InvalidSourceError} for a root that is missing, holds no skill, or is another kind of file.
   * @throws {@link SkillFormatError} naming every file that is broken or has no `name`.
   * @throws {@link SkillConflictError} when two different files define one name.
   */
  constructor(roots: Iterable<string | URL>, options: { limits?: Limits } = {}) {
    const limits = resolveLimits(options.limits);
    this.#limits = limits;
    const { found, diagnostics } = runSync(
      discoverAll(toSources(roots), { limits, recursive: true, acceptFiles: true, requireSkills: true }),
    );
    const files = found.map((each) => readWhole(each, limits) as WholeFile);
    throwIfBroken([...diagnostics, ...files.flatMap((file) => file.diagnostics)]);

    for (const file of files.sort(compareFiles)) {
      const { name, path } = file.entry;
      const first = this.#skills.get(name);
      if (first) throw new SkillConflictError(name, [first.path, path]);
      this.#skills.set(name, toSkill(file));
    }
  }

  /** Every skill, sorted by name. */
  listSkills(): Skill[] {
    return [...this.#skills.values()];
  }

  /** @throws {@link SkillNotFoundError} for an unknown name. */
  get(name: string): Skill {
    const skill = this.#skills.get(String(name).normalize());
    if (skill) return skill;
    throw skillNotFound(String(name), [...this.#skills.keys()]);
  }
}

function throwIfBroken(diagnostics: Diagnostic[]): void {
  const errors = diagnostics
    .filter((each) => isError(each) || each.code === "no-name")
    .sort(compareDiagnostics);
  const first = errors.find((each) => toError(each) instanceof SkillFormatError) ?? errors[0];
  if (!first) return;
  const others = errors.filter((each) => each !== first);
  throw toError(first, others);
}
