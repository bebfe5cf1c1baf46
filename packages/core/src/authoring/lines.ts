import type { Diagnostic } from "../errors/diagnostic.ts";
import { detach } from "../text.ts";
import type { Finding } from "./finding.ts";

const LONGEST_SOURCE = 2000;

/** The lines of a text, found once however many findings point into it. */
export class Lines {
  readonly #text: string;
  readonly #starts = [0];

  constructor(text: string) {
    this.#text = text;
  }

  positionAt(offset: number): { line: number; column: number } {
    this.#scanWhile(() => (this.#starts.at(-1) as number) <= offset);
    let line = 0;
    for (let high = this.#starts.length; line < high; ) {
      const middle = (line + high) >> 1;
      if ((this.#starts[middle] as number) <= offset) line = middle + 1;
      else high = middle;
    }
    return { line, column: offset - (this.#starts[line - 1] as number) + 1 };
  }

  /** Adds the source line. A diagnostic about a whole file or folder points at its start. */
  toFinding(diagnostic: Diagnostic, fixable = false): Finding {
    const { line = 1, column = 1 } = diagnostic;
    this.#scanWhile(() => this.#starts.length <= line);
    const start = this.#starts[line - 1] ?? this.#text.length;
    const end = Math.min(this.#starts[line] ?? Infinity, start + column + LONGEST_SOURCE);
    return { ...diagnostic, line, column, source: detach(this.#text.slice(start, end).trimEnd()), fixable };
  }

  /** Most findings are in the header, so the rest is looked at only when one is not. */
  #scanWhile(needsMore: () => boolean): void {
    while (needsMore()) {
      const next = this.#text.indexOf("\n", this.#starts.at(-1)) + 1;
      if (next === 0) return;
      this.#starts.push(next);
    }
  }
}

export function toFinding(diagnostic: Diagnostic, text = ""): Finding {
  return new Lines(text).toFinding(diagnostic);
}
