import { readWhole } from "../discovery/read-record.ts";
import { toSkill, type WholeRecord } from "../discovery/record.ts";
import type { Scan } from "../discovery/scan.ts";
import { skillNotFound } from "../errors/close-names.ts";
import { compareDiagnostics, type Diagnostic, isError, toError } from "../errors/diagnostic.ts";
import { InvalidSourceError, SkillConflictError, SkillFormatError } from "../errors/errors.ts";
import { type Limits, resolveLimits } from "../model/limits.ts";
import type { Awaitable } from "../model/pace.ts";
import type { Skill } from "../model/skill.ts";
import type { SkillSource } from "../model/skill-source.ts";
import type { PackedSkills } from "../sources/custom/packed.ts";
import { openSource, sourceList } from "../sources/open-source.ts";
import type { Source } from "../sources/source.ts";
import { plainMount } from "./mount.ts";
import { type View, viewOf } from "./view.ts";

/**
 * Skills that ship with an app: read once, in the constructor, and strictly.
 *
 * @example
 * ```ts
 * const catalog = new SkillCatalog(["./skills"]);
 * console.log(catalog.get("deploy").body);
 * ```
 */
export class SkillCatalog {
  readonly #skills = new Map<string, Skill>();
  readonly #view: View;

  /**
   * @param roots - Folders to search, SKILL.md files, or synchronous sources, such as `embedded()`.
   * @throws {@link InvalidSourceError} for a root that is missing, holds no skill, or is another kind of file.
   * @throws {@link SkillFormatError} naming every file that is broken or has no `name`.
   * @throws {@link SkillConflictError} when two different files define one name.
   */
  constructor(roots: Iterable<string | URL | SkillSource | PackedSkills>, options: { limits?: Limits } = {}) {
    const limits = resolveLimits(options.limits);
    const sources = sourceList(roots).map((root) =>
      openSource(root, { limits, recursive: true, acceptsSkillFile: true }),
    );
    const scans = sources.map(readAll);
    this.#view = viewOf(sources.map(plainMount), scans, { cwd: "/", limits });
    const claims = this.#view.claims();
    throwIfBroken(
      [...scans, ...claims.map(({ record }) => record)].flatMap(({ diagnostics }) => diagnostics),
    );
    for (const { record, entry, winner } of claims) {
      if (winner) throw new SkillConflictError(entry.name, [winner.entry.path, entry.path]);
      this.#skills.set(entry.name, toSkill(record as WholeRecord, entry.name));
    }
  }

  /** Every skill, sorted by name. */
  listSkills(): Skill[] {
    return [...this.#skills.values()];
  }

  /** @throws {@link SkillNotFoundError} for an unknown name. */
  get(name: string): Skill {
    const skill = this.#skills.get(this.#view.find(String(name))?.entry.name ?? "");
    if (skill) return skill;
    throw skillNotFound(String(name), this.listSkills());
  }

  /**
   * Calls `answer` with the catalog's one view.
   *
   * @internal
   */
  async withView<T>(answer: (view: View) => Awaitable<T>): Promise<T> {
    return answer(this.#view);
  }
}

/** Scans a source, and reads each SKILL.md whole. */
function readAll(source: Source): Scan {
  if (source.kind === "remote") throw new TypeError("a site cannot be read at once. Use Skills.");
  const { records, diagnostics } = sync(source.scan());
  const whole = records.flatMap(({ file }) => sync(readWhole(file, source.limits)) ?? []);
  if (whole.length > 0 || diagnostics.length > 0) return { records: whole, diagnostics };
  const path = source.root?.location;
  throw new InvalidSourceError("no-skills", `no SKILL.md in ${path}. Give a folder that holds skills.`, {
    path,
  });
}

function sync<T>(value: Awaitable<T>): T {
  if (!(value instanceof Promise)) return value;
  // The error below is the one that counts, whatever becomes of the calls that have begun.
  value.catch(() => undefined);
  throw new TypeError("this source answers with promises, so it cannot be read at once. Use Skills.");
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
