import stringWidth from "string-width";

export { stringWidth };

/** Cuts text to a number of terminal columns, with `…` at the side that was cut. */
export function fitWidth(text: string, room: number, keep: "start" | "end" = "start"): string {
  if (text.length <= 2 * room && stringWidth(text) <= room) return text;
  const kept =
    keep === "start" ? [...text.slice(0, 2 * room)].slice(0, room) : [...text.slice(-2 * room)].slice(-room);
  while (kept.length > 0 && stringWidth(kept.join("")) >= room) kept.splice(keep === "start" ? -1 : 0, 1);
  return keep === "start" ? `${kept.join("")}…` : `…${kept.join("")}`;
}
