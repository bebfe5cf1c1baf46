/** The lines of a text, found once however many diagnostics point into it. */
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

  /** The start of a line, at most `length` characters of it. */
  read(line: number, length: number): string {
    this.#scanWhile(() => this.#starts.length <= line);
    const start = this.#starts[line - 1] ?? this.#text.length;
    return this.#text.slice(start, Math.min(this.#starts[line] ?? Infinity, start + length));
  }

  /** Most diagnostics are in the header, so the rest is looked at only when one is not. */
  #scanWhile(needsMore: () => boolean): void {
    while (needsMore()) {
      const next = this.#text.indexOf("\n", this.#starts.at(-1)) + 1;
      if (next === 0) return;
      this.#starts.push(next);
    }
  }
}
