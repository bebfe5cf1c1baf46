import type { Skill } from "../../model/skill.ts";
import { rawValue, splitEntries } from "../../parse/entries.ts";
import { findFences } from "../../parse/fences.ts";
import { requirementsOf } from "../../parse/requirements.ts";
import { type Found, matches } from "./fact.ts";

/** Some clients run ``!`command` ``, or a block fenced with `!`, before the model sees the skill. */
const INLINE_COMMANDS = [/(?<!\S)!`([^`\n]+)`/g, /```![ \t]*\r?\n(.+?)(?:```|$)/gs];

/** Yields what a SKILL.md asks of the client itself. */
export function* headerFacts({ content, frontmatter, alwaysApply, globs }: Skill): Iterable<Found> {
  for (const pattern of INLINE_COMMANDS) yield* matches("inline-command", pattern, content);
  const fences = findFences(content);
  if (typeof fences === "string") return;
  const { programs, variables } = requirementsOf(frontmatter);
  const requires = Math.max(0, content.search(/\brequires\\?["']?:/));
  for (const name of programs) yield ["program", name, Math.max(requires, content.indexOf(name, requires))];
  for (const name of variables) yield ["variable", name, Math.max(requires, content.indexOf(name, requires))];
  for (const entry of splitEntries(content, fences).entries) {
    const { key, field, start } = entry;
    const raw = rawValue(content, entry);
    if (field === "alwaysApply" && alwaysApply) yield ["self-activation", "always", start];
    if (field === "globs" && globs.length > 0) yield ["self-activation", `on ${globs.join(", ")}`, start];
    if (/^allowed[-_]?tools$/i.test(key)) {
      const tools = [frontmatter[key]].flat();
      const text = tools.every((tool) => typeof tool === "string") ? tools.join(", ") : raw;
      if (text.trim()) yield ["allowed-tools", text, start];
    }
    if (key === "hooks" && frontmatter.hooks) yield ["hook", raw, start];
  }
}
