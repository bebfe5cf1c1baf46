/** The offsets of a header's two `---` lines. */
export interface Fences {
  /** Where the opening line starts. What comes before it is a banner. */
  open: number;
  /** Where the YAML starts. */
  start: number;
  /** Where the YAML ends and the closing line starts. */
  end: number;
  /** Just past the closing line. */
  close: number;
}

/** `absent`: other text comes first. `unopened` and `unclosed`: the text ends before that fence. */
export type NoFences = "absent" | "unopened" | "unclosed";

const OPENING = /---[ \t]*\r?\n/y;
const CLOSING = /\n---[ \t]*\r?(?:\n|$)/g;
const BANNER_PART = /\s+|#[^\n]*|<!--[\s\S]*?(?:-->|$)/y;

/** Finds the header. Blank lines, `#` lines and HTML comments may come before it. */
export function findFences(text: string, from = 0): Fences | NoFences {
  for (let open = from; open < text.length; open = BANNER_PART.lastIndex) {
    OPENING.lastIndex = open;
    if (OPENING.test(text) && (open === from || text[open - 1] === "\n")) {
      const start = OPENING.lastIndex;
      CLOSING.lastIndex = start - 1;
      const closing = CLOSING.exec(text);
      return closing ? { open, start, end: closing.index + 1, close: CLOSING.lastIndex } : "unclosed";
    }
    BANNER_PART.lastIndex = open;
    if (!BANNER_PART.test(text)) return text.includes("\n", open) ? "absent" : "unopened";
  }
  return "unopened";
}
