import truncate from "cli-truncate";
import stringWidth from "string-width";

export { stringWidth };

/** Cuts text to a number of terminal columns, with `…` at the side that was cut. */
export function fitWidth(text: string, room: number, keep: "start" | "end" = "start"): string {
  // A description may have 60,000 characters, and measuring all of it would be slow.
  const near = keep === "start" ? text.slice(0, 4 * room) : text.slice(-4 * room);
  const cut = (width: number): string =>
    truncate(near, width, { position: keep === "start" ? "end" : "start" });
  // The library keeps a wide character of which only half fits.
  return stringWidth(cut(room)) > room ? cut(room - 1) : cut(room);
}
