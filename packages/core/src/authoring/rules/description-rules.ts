import { type Fault, type Subject, valueOffset } from "../finding.ts";

const FILLER = /^(?:a|an|the|skill|for)$/;

/** Reports a description that only repeats the name. A model chooses skills by their descriptions. */
export function* checkDescription({ text, fences, layout, header, folder }: Subject): Iterable<Fault> {
  const name = header.name || (folder ?? "");
  if (header.whenToUse || header.description.length > 3 * name.length + 20) return;
  if (lettersOf(header.description) !== lettersOf(name) || lettersOf(name) === "") return;
  const entry = layout.entries.find(({ field }) => field === "description");
  yield {
    code: "vague-description",
    message: "the description only repeats the name. Say what the skill does, and when to use it.",
    offset: entry ? valueOffset(text, entry) : fences.open,
    breach: false,
  };
}

function lettersOf(text: string): string {
  return text
    .toLowerCase()
    .split(/[\s!-/:-@[-`{-~]+/)
    .filter((word) => !FILLER.test(word))
    .join("");
}
