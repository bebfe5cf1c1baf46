import truncate from "cli-truncate";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import type { Layout } from "./layout.ts";

/** For any text, with wide characters, emoji and combining marks. */
export const WIDE: Layout = {
  width: stringWidth,
  wrap: (text, room) => wrapAnsi(text, room).split("\n"),
  fit(text, room, keep) {
    // A description may have 60,000 characters, and measuring all of it would be slow.
    const near = keep === "start" ? text.slice(0, 4 * room) : text.slice(-4 * room);
    const cut = (width: number): string =>
      truncate(near, width, { position: keep === "start" ? "end" : "start" });
    // The library keeps a wide character of which only half fits.
    return stringWidth(cut(room)) > room ? cut(room - 1) : cut(room);
  },
};
