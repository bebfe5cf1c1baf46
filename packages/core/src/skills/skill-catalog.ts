import { toSkill, type WholeRecord } from "../discovery/record.ts";
import { type Scan, scanAtOnce } from "../discovery/scan.ts";
import { skillNotFound } from "../errors/close-names.ts";
import { compareDiagnostics, type Diagnostic, isError, toError } from "../errors/diagnostic.ts";
import { InvalidSourceError, SkillConflictError, SkillFormatError } from "../errors/errors.ts";
import { Library } from "../library/library.ts";
import { checkSourceList, fixedPart } from "../library/mounts.ts";
import { type Part, settleNames } from "../library/settle.ts";
import type { Pinnable, State } from "../library/state.ts";
import { type Limits, type ResolvedLimits, resolveLimits } from "../model/limits.ts";
import type { Skill } from "../model/skill.ts";
import type { SkillSource } from "../model/skill-source.ts";
import { toAbsolute, walkPath } from "../node/folder-source.ts";
import { CustomTree, isSkillSource } from "../sources/custom-tree.ts";
import { isPacked, type PackedSkills, packedSource } from "../sources/packed.ts";

/** Skills that ship with an app: read once, in the constructor, and strictly. */
export class SkillCatalog implements Pinnable {
  readonly #skills = new Map<string, Skill>();
  readonly #parts: Part[];
  readonly #library: Library;

  /**
   * @param roots - Folders to search, SKILL.md files, or sources that answer at once, such as `embedded()`.
   * @throws {@link InvalidSourceError} for a root that is missing, holds no skill, or is another kind of file.
   * @throws {@link SkillFormatError} naming every file that is broken or has no `name`.
   * @throws {@link SkillConflictError} when two different files define one name.
   */
  constructor(roots: Iterable<string | URL | SkillSource | PackedSkills>, options: { limits?: Limits } = {}) {
    const limits = resolveLimits(options.limits);
    const parts = checkSourceList(roots).map((root) =>
      fixedPart(readRoot(isPacked(root) ? packedSource(root) : root, limits), limits),
    );
    const claims = settleNames(parts);
    throwIfBroken([
      ...parts.flatMap(({ scan }) => scan.diagnostics),
      ...claims.flatMap(({ record }) => record.diagnostics),
    ]);
    for (const { record, entry, winner } of claims) {
      if (winner) throw new SkillConflictError(entry.name, [winner.entry.path, entry.path]);
      this.#skills.set(entry.name, toSkill(record as WholeRecord, entry.name));
    }
    this.#parts = parts;
    this.#library = new Library(
      parts.map((part) => part.mount),
      { cwd: "/", limits },
    );
  }

  /** Every skill, sorted by name. */
  listSkills(): Skill[] {
    return [...this.#skills.values()];
  }

  /** @throws {@link SkillNotFoundError} for an unknown name. */
  get(name: string): Skill {
    const skill =
      this.#skills.get(name) ?? this.#skills.get(this.#state().find(String(name))?.entry.name ?? "");
    if (skill) return skill;
    throw skillNotFound(String(name), this.listSkills());
  }

  /**
   * Answers from its one state. Tools and adapters are built on it.
   *
   * @internal
   */
  async pin<T>(answer: (state: State) => T | Promise<T>): Promise<T> {
    return answer(this.#state());
  }

  #state(): State {
    return this.#library.stateOf(this.#parts.map(({ scan }) => scan));
  }
}

function readRoot(root: string | URL | SkillSource, limits: ResolvedLimits): Scan {
  const isPath = typeof root === "string" || root instanceof URL;
  if (!isPath && !isSkillSource(root))
    throw new TypeError("a root must be a path, a file: URL, embedded() files or a packed module.");
  const options = { limits, recursive: true };
  const scan = scanAtOnce(
    isPath ? walkPath(root, options) : new CustomTree(root, limits).walk(options),
    limits,
  );
  if (scan.records.length > 0 || scan.diagnostics.length > 0) return scan;
  const path = isPath ? toAbsolute(root) : root.location;
  throw new InvalidSourceError("no-skills", `no SKILL.md in ${path}. Give a folder that holds skills.`, {
    path,
  });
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
