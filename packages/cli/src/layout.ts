/** Measures lines in a terminal's columns. */
export interface Layout {
  width(text: string): number;
  /** Breaks a line between words. */
  wrap(text: string, room: number): string[];
  /** Cuts a line, with `…` at the side that was cut. */
  fit(text: string, room: number, keep: "start" | "end"): string;
}

/** Anything but Latin letters, ASCII, dashes, quotation marks and arrows, which take one column each. */
const MAY_BE_WIDE = /[^\t\n\r -~\xc0-\u017f\u2010-\u2027\u2190-\u2193]/;

const NARROW: Layout = {
  width: (text) => text.length,
  wrap: (text, room) => text.match(new RegExp(String.raw`\S.{0,${room - 1}}(?<=\S)(?= |$)|\S+`, "g")) ?? [""],
  fit(text, room, keep) {
    if (text.length <= room) return text;
    return keep === "start" ? `${text.slice(0, room - 1)}…` : `…${text.slice(1 - room)}`;
  },
};

/** A layout that suits some texts. Loading the libraries for wide characters takes longer than most commands do. */
export async function layoutFor(texts: string[]): Promise<Layout> {
  return texts.some((text) => MAY_BE_WIDE.test(text)) ? (await import("./wide-layout.ts")).WIDE : NARROW;
}
