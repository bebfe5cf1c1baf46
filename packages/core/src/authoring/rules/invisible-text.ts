import { Lines } from "../../errors/lines.ts";
import { findTagCharacter } from "../../model/tag-characters.ts";
import type { Fault, Finding } from "../finding.ts";
import { toFinding } from "../to-finding.ts";

/** Reports a file's invisible text once, at its first character. */
export function* checkInvisibleText({ text }: { text: string }): Iterable<Fault> {
  const offset = findTagCharacter(text);
  if (offset === undefined) return;
  const message =
    "the file has invisible text (Unicode tag characters), first here. Other clients pass it to the model. " +
    "Remove the characters U+E0000 to U+E007F.";
  yield { code: "invisible-text", message, offset, breach: false };
}

/** Runs {@link checkInvisibleText} on a text asset. */
export function invisibleTextInAsset(path: string, text: string): Finding[] {
  const lines = new Lines(text);
  return Array.from(checkInvisibleText({ text }), ({ code, message, offset }) =>
    toFinding({ severity: "warning", code, message, path, ...lines.positionAt(offset) }, lines),
  );
}
