import type { Diagnostic } from "../errors/diagnostic.ts";
import type { Entry, Layout } from "../parse/entries.ts";
import type { Fences } from "../parse/fences.ts";
import type { Header } from "../parse/header.ts";

/** A diagnostic for an author. */
export interface Finding extends Diagnostic {
  line: number;
  column: number;
  /** The source line of the finding, with invisible text as U+FFFD. It is empty when there is none to show. */
  source: string;
  /** Whether `repairText` and `repairPaths` can fix it automatically. */
  fixable: boolean;
}

/** What the rules look at: a file whose header could be found. */
export interface Subject {
  text: string;
  fences: Fences;
  layout: Layout;
  header: Header;
  /** The name of the file's folder, if it has one. */
  folder: string | undefined;
  /**
   * Whether the file is reached through a symlink. It may then have several folder names, so none is used as its name.
   */
  isSymlinked: boolean;
  /** Whether to report every breach of the specification. */
  strict: boolean;
}

/** What a rule found. */
export interface Fault {
  code: string;
  message: string;
  offset: number;
  /** Whether it breaks the Agent Skills specification, which makes it an error under `strict`. */
  breach: boolean;
  /** Edits that fix the fault without changing what the file means. */
  edits?: Edit[] | undefined;
}

export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Returns the offset at which the text of an entry's value starts. */
export function valueOffset(text: string, { valueStart, end }: Entry): number {
  return valueStart + Math.max(0, text.slice(valueStart, end).search(/\S/));
}

/** Converts new text to the file's line endings. */
export function withLineEnds({ text, fences }: Subject, lines: string): string {
  return text[fences.start - 2] === "\r" ? lines.replaceAll("\n", "\r\n") : lines;
}
