import type { Diagnostic } from "../errors/diagnostic.ts";
import type { Entry, Layout } from "../parse/entries.ts";
import type { Fences } from "../parse/fences.ts";
import type { Header } from "../parse/header.ts";

/** A diagnostic for an author. */
export interface Finding extends Diagnostic {
  line: number;
  column: number;
  /** The line that it points at, with invisible text as U+FFFD. It is empty when there is none to show. */
  source: string;
  /** Whether a repair mends it. The others need a person. */
  fixable: boolean;
}

/** What the rules look at: a file whose header could be found. */
export interface Subject {
  text: string;
  fences: Fences;
  layout: Layout;
  header: Header;
  /** The name of its folder, if it has one. */
  folder: string | undefined;
  /** Whether links give it other folder names too, so that none can be written into it. */
  linked: boolean;
  /** Whether every breach of the specification is wanted. */
  strict: boolean;
}

/** What a rule found. */
export interface Fault {
  code: string;
  message: string;
  offset: number;
  /** Whether it breaks the Agent Skills specification, which makes it an error under `strict`. */
  breach: boolean;
  /** Changes that mend it without changing what the file means. */
  edits?: Edit[] | undefined;
}

export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Where the text of an entry's value starts. */
export function valueOffset(text: string, { valueStart, end }: Entry): number {
  return valueStart + Math.max(0, text.slice(valueStart, end).search(/\S/));
}

/** Gives new lines the line ends that the file has. */
export function withLineEnds({ text, fences }: Subject, lines: string): string {
  return text[fences.start - 2] === "\r" ? lines.replaceAll("\n", "\r\n") : lines;
}
