/** Maps offsets in a text to lines and columns. Line starts are cached, so the text is scanned at most once. */
export class Lines {
  readonly #text: string;
  readonly #starts = [0];

  constructor(text: string) {
    this.#text = text;
  }

  positionAt(offset: number): { line: number; column: number } {
    this.#scanWhile(() => (this.#starts.at(-1) as number) <= offset);
    let line = 0;
    let high = this.#starts.length;
    while (line < high) {
      const middle = (line + high) >> 1;
      if ((this.#starts[middle] as number) <= offset) line = middle + 1;
      else high = middle;
    }
    return { line, column: offset - (this.#starts[line - 1] as number) + 1 };
  }

  /** Returns the first `length` characters of a line. Lines count from 1. */
  read(line: number, length: number): string {
    this.#scanWhile(() => this.#starts.length <= line);
    const start = this.#starts[line - 1] ?? this.#text.length;
    return this.#text.slice(start, Math.min(this.#starts[line] ?? Infinity, start + length));
  }

  /** Finds line starts lazily: most diagnostics point into the frontmatter, so the body is rarely scanned. */
  #scanWhile(needsMore: () => boolean): void {
    while (needsMore()) {
      const next = this.#text.indexOf("\n", this.#starts.at(-1)) + 1;
      if (next === 0) return;
      this.#starts.push(next);
    }
  }
}
