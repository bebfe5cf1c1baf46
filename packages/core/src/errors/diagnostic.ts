import { compareText } from "../model/text.ts";
import { SkillError, SkillFormatError, SkillLimitError } from "./errors.ts";

/** A problem with one file or folder. */
export interface Diagnostic {
  /** An `error` prevents something from loading; a `warning` does not. */
  severity: "error" | "warning";
  /** A stable identifier, such as `no-description`. */
  code: string;
  /** What is wrong, then how to fix it. */
  message: string;
  path: string;
  /** Counted from 1. */
  line?: number;
  /** Counted from 1. */
  column?: number;
}

const LIMIT_CODES = new Set(["file-too-large", "frontmatter-too-large", "too-deep", "too-many-folders"]);
const ACCESS_CODES = new Set(["unreadable", "broken-link"]);

/**
 * Formats a diagnostic as `path:line: message`.
 *
 * @example
 * ```ts
 * const skills = new Skills({ sources: ["./skills"] });
 * for (const diagnostic of await skills.diagnostics()) console.warn(formatDiagnostic(diagnostic));
 * ```
 */
export function formatDiagnostic({ path, line, message }: Diagnostic): string {
  return `${path}${line === undefined ? "" : `:${line}`}: ${message}`;
}

export function compareDiagnostics(a: Diagnostic, b: Diagnostic): number {
  return compareText(a.path, b.path) || (a.line ?? 0) - (b.line ?? 0);
}

export function isError(diagnostic: Diagnostic): boolean {
  return diagnostic.severity === "error";
}

/** A diagnostic about a whole file or folder that could not be used. */
export function errorAt(path: string, code: string, message: string): Diagnostic {
  return { severity: "error", code, message, path };
}

export function sameDiagnostics(a: readonly Diagnostic[], b: readonly Diagnostic[]): boolean {
  if (a.length !== b.length) return false;
  const texts = new Set(a.map(formatDiagnostic));
  return b.every((each) => texts.has(formatDiagnostic(each)));
}

export function unreadable(path: string, { message: reason }: SkillError): Diagnostic {
  const message = `it cannot be read (${reason}). Check that it exists and that you may read it.`;
  return errorAt(path, "unreadable", message);
}

/** Converts diagnostics to one error. `first` decides its class and code, and its message lists `others` too. */
export function toError(first: Diagnostic, others: Diagnostic[] = [], cause?: unknown): SkillError {
  const message = [first, ...others].map(formatDiagnostic).join("\n");
  const options = { path: first.path, cause };
  if (LIMIT_CODES.has(first.code)) return new SkillLimitError(first.code, message, options);
  if (ACCESS_CODES.has(first.code)) return new SkillError(first.code, message, options);
  return new SkillFormatError(first.code, message, options);
}
