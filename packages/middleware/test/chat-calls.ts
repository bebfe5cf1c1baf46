import { z } from "zod";
import { PNG, skillText, tree } from "../../../test/tree.ts";

const RULES = Array.from({ length: 600 }, (_, index) => `Rule ${index}: ${"word ".repeat(15)}`).join("\n");

/** A skill of two pages, with a text file and an image. */
export const chatLibrary = () =>
  tree({
    "pdf/SKILL.md": skillText("pdf", { body: RULES }),
    "pdf/forms.md": 'How to fill "forms"\n',
    "pdf/logo.png": PNG,
  });

const returning = (name, result) => ({
  name,
  description: "Returns a fixed value.",
  inputSchema: z.object({}),
  execute: async () => result,
});

/** Tools of an application, with each kind of result. */
export const APP_TOOLS = [
  returning("long_text", "line\n".repeat(20_000)),
  returning("data", { rows: [1, 2] }),
  returning("nothing", undefined),
];

/** Tool calls, each with a part of what the model must get back. */
export const CHAT_CALLS = [
  ["load_skill", { name: "pdf" }, "Folder: skill://pdf/"],
  ["read_skill_asset", { name: "pdf", path: "skill://pdf/forms.md" }, "How to fill"],
  ["read_skill_asset", { name: "pdf", path: "logo.png" }, PNG.toString("base64")],
  ["read_skill_asset", { name: "pdf", path: "." }, "Files: "],
  ["search_skills", { query: "pdf" }, "- pdf: Does pdf."],
  ["load_skill", { name: "pfd" }, "skill not found"],
  ["read_skill_asset", { name: "pdf", path: "../other.md" }, "asset path refused"],
  ["load_skill", {}, "invalid input"],
  ["long_text", {}, "line"],
  ["data", {}, "rows"],
  ["nothing", {}, "null"],
];

/** Reads a UI message stream to its end, and returns the message as a browser would post it back. */
export async function storedAnswer(states) {
  let json = "";
  for await (const state of states) json = JSON.stringify(state);
  return JSON.parse(json);
}
