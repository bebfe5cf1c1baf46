/** The offsets of a header's two `---` lines. */
export interface Fences {
  /** Where the opening line starts. Any text before it is called the banner. */
  open: number;
  /** Where the YAML starts. */
  start: number;
  /** Where the YAML ends and the closing line starts. */
  end: number;
  /** Just past the closing line. */
  close: number;
}

/** Why no header was found. `absent` means that there is no opening `---`, or that other text precedes it. */
export type NoFences = "absent" | "unclosed";

const FENCE = /---[ \t]*\r?(?:\n|$)/y;
const BANNER_PART = /\s+|#[^\n]*|<!--[\s\S]*?(?:-->|$)/y;

/** Finds the header. Blank lines, `#` lines and HTML comments may come before it. */
export function findFences(text: string): Fences | NoFences {
  for (let open = 0; open !== -1; open = matchEnd(BANNER_PART, text, open)) {
    const start = open === 0 || text[open - 1] === "\n" ? matchEnd(FENCE, text, open) : -1;
    if (start === -1) continue;
    for (let end = text.indexOf("\n---", start - 1) + 1; end > 0; end = text.indexOf("\n---", end) + 1) {
      const close = matchEnd(FENCE, text, end);
      if (close !== -1) return { open, start, end, close };
    }
    return "unclosed";
  }
  return "absent";
}

/** Matches a sticky regex at an offset, and returns where the match ends, or -1. */
export function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}
