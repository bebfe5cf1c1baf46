/** The path and the cause of an error. */
export interface SkillErrorOptions extends ErrorOptions {
  /** The file or folder at fault. */
  path?: string;
}

/**
 * The base of every error that Skillspool throws.
 *
 * @example
 * ```ts
 * try {
 *   await new Skills({ sources: ["./skills"] }).read("deplyo");
 * } catch (error) {
 *   if (!(error instanceof SkillError)) throw error;
 *   console.error(error.code); // "skill-not-found"
 * }
 * ```
 */
export class SkillError extends Error {
  override name = "SkillError";
  /** A stable identifier, such as `skill-not-found`. */
  readonly code: string;
  /** The file or folder at fault, if there is one. */
  readonly path: string | undefined;

  constructor(code: string, message: string, options: SkillErrorOptions = {}) {
    super(message, options);
    this.code = code;
    this.path = options.path;
  }
}

/** No skill has that name, or the skill has no such asset. */
export class SkillNotFoundError extends SkillError {
  override name = "SkillNotFoundError";
}

/** A SKILL.md is not UTF-8, or has no usable frontmatter. */
export class SkillFormatError extends SkillError {
  override name = "SkillFormatError";
}

/** Two different files define one name. */
export class SkillConflictError extends SkillError {
  override name = "SkillConflictError";
  /** The paths of the two files. */
  readonly paths: [string, string];

  constructor(skillName: string, paths: [string, string]) {
    const message = `two files define the skill ${skillName}: ${paths.join(" and ")}. Rename or remove one.`;
    super("duplicate-name", message);
    this.paths = paths;
  }
}

/** Why a source's root cannot be used. */
export type InvalidSourceReason =
  "missing" | "no-skills" | "not-a-skill-file" | "not-a-directory" | "unreadable";

/** A source's root cannot be used. */
export class InvalidSourceError extends SkillError {
  override name = "InvalidSourceError";
  /** Why the root cannot be used. */
  readonly reason: InvalidSourceReason;

  constructor(reason: InvalidSourceReason, message: string, options?: SkillErrorOptions) {
    super("invalid-source", message, options);
    this.reason = reason;
  }
}

/** The sandbox refuses an asset path. */
export class PathTraversalError extends SkillError {
  override name = "PathTraversalError";

  constructor(asset: string, reason: string) {
    super("path-refused", `asset path refused: ${excerpt(asset)}. ${reason}`);
  }
}

/** A request has an unknown action, or lacks something that its action needs. */
export class InvalidActionError extends SkillError {
  override name = "InvalidActionError";

  constructor(message: string, options?: ErrorOptions) {
    super("invalid-action", message, options);
  }
}

/** Input exceeds a limit. The message names the limit and its option. */
export class SkillLimitError extends SkillError {
  override name = "SkillLimitError";
}

/** Whether an error or one of its causes is marked as transient: the file is unavailable now, and a retry may work. */
export function isTransient(error: unknown): boolean {
  return error instanceof Error && ("isTransient" in error || isTransient(error.cause));
}

/** Truncates input to 200 characters, for quoting in an error message. */
export function excerpt(text: string): string {
  return text.length > 200 ? `${text.slice(0, 200)}…` : text;
}

/** Returns only the code of a failure, such as `EIO`, because its message may contain a real path or a credential. */
export function describeCause(cause: unknown, fallback = "the source failed"): string {
  const { code } = (cause ?? {}) as { code?: unknown };
  return typeof code === "string" && /^(?:E[A-Z\d_]{2,30}|[a-z-]{1,30})$/.test(code) ? code : fallback;
}
