import { excerpt } from "../../errors/errors.ts";
import { slugOf } from "../../model/portable-name.ts";
import type { Entry } from "../../parse/entries.ts";
import { rawValue } from "../../parse/entries.ts";
import { readFrontmatter } from "../../parse/frontmatter.ts";
import { readText } from "../../parse/scalar.ts";
import { isMapping } from "../../parse/yaml.ts";
import { type Fault, type Subject, valueOffset, withLineEnds } from "../finding.ts";
import { ADVISED_LINES, countCharacters, findNameFault, MAX_LENGTH } from "../specification.ts";
import { quoteIfNeeded } from "../yaml-text.ts";

/** About what one tool result holds. */
const ADVISED_CHARACTERS = 36_000;

export function* checkName(subject: Subject): Iterable<Fault> {
  const { text, fences, layout, header, folder } = subject;
  const { name } = header;
  const entry = layout.entries.find(({ field }) => field === "name");
  const offset = entry ? valueOffset(text, entry) : fences.open;
  const fault = name === "" ? undefined : findNameFault(name);

  if (name === "") {
    const line = `${" ".repeat(layout.indent)}name: ${quoteIfNeeded(folder ?? "")}\n`;
    const canAdd =
      !entry &&
      !subject.isSymlinked &&
      layout.entries.length > 0 &&
      folder !== undefined &&
      !findNameFault(folder);
    const message = `the frontmatter has no name, which most clients need. Add "name: ${folder ?? "deploy"}".`;
    const edits = [{ start: fences.start, end: fences.start, text: withLineEnds(subject, line) }];
    yield { code: "no-name", message, offset, breach: true, edits: canAdd ? edits : undefined };
  } else if (fault !== undefined) {
    const better = folder !== undefined && !findNameFault(folder) ? folder : slugOf(name) || "deploy";
    const message = `a name ${fault}, or strict clients drop the skill. Use one such as "${better}".`;
    yield { code: "invalid-name", message, offset, breach: true };
  } else if (folder !== undefined && folder.normalize("NFKC") !== name.normalize("NFKC")) {
    const message = `the name differs from its folder's, "${excerpt(folder)}", so strict clients drop the skill. Rename one.`;
    yield { code: "name-mismatch", message, offset, breach: true };
  }
}

export function* checkLengths({ text, fences, layout, header }: Subject): Iterable<Fault> {
  for (const key of ["description", "compatibility"] as const) {
    const entry = layout.entries.find((each) => (each.field ?? each.key) === key);
    const compatibility =
      entry && key === "compatibility" ? readText(rawValue(text, entry), layout.indent, "comment") : "";
    const length = countCharacters(key === "description" ? header.description : compatibility);
    if (length <= MAX_LENGTH[key]) continue;
    const message = `the ${key} has ${length} characters, and strict clients accept ${MAX_LENGTH[key]}. Move detail into the body.`;
    yield {
      code: `${key}-too-long`,
      message,
      offset: entry ? valueOffset(text, entry) : fences.open,
      breach: true,
    };
  }

  let lines = 0;
  let firstExcessLine = 0;
  for (let at = header.bodyStart; at < text.length; at = text.indexOf("\n", at) + 1 || text.length) {
    lines++;
    if (lines === ADVISED_LINES + 1) firstExcessLine = at;
  }
  const fix = "Move reference material into files that it links to.";
  if (lines > ADVISED_LINES) {
    const message = `the body has ${lines} lines, all sent on every load; under ${ADVISED_LINES} is advised. ${fix}`;
    yield { code: "long-body", message, offset: firstExcessLine, breach: false };
  } else if (text.length - header.bodyStart > ADVISED_CHARACTERS) {
    const message = `the body has ${text.length - header.bodyStart} characters, all sent on every load, and more than hosts pass on at once. ${fix}`;
    yield { code: "long-body", message, offset: header.bodyStart, breach: false };
  }
}

/** Checks the types of the optional keys, only under `strict`. */
export function* checkTypes({ text, fences, layout, header, strict }: Subject): Iterable<Fault> {
  if (!strict) return;
  const frontmatter = readFrontmatter(text, fences, header);
  const fault = ({ start }: Entry, message: string): Fault => ({
    code: "wrong-type",
    message,
    offset: start,
    breach: true,
  });
  for (const entry of layout.entries) {
    const value = frontmatter[entry.key];
    if (entry.key === "metadata") {
      const other = isMapping(value) ? Object.keys(value).find((key) => typeof value[key] !== "string") : "";
      const fix = other ? `Make ${excerpt(other)} one quoted string.` : 'Write indented "key: value" lines.';
      if (other !== undefined) yield fault(entry, `metadata must map strings to strings. ${fix}`);
    } else if (
      ["license", "compatibility", "allowed-tools"].includes(entry.key) &&
      !(typeof value === "string" && value)
    ) {
      yield fault(
        entry,
        `${entry.key} must be one string, and not an empty one. Write it on a line, or remove it.`,
      );
    }
  }
}
