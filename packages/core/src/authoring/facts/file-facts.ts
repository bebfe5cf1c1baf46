import { Lines } from "../../errors/lines.ts";
import { lastName } from "../../model/paths.ts";
import { decode } from "../../model/utf8.ts";
import { npmDeclarations, pythonDeclarations } from "../../parse/declared-packages.ts";
import { COMPILED, firstLineOf, LANGUAGES } from "../../parse/languages.ts";
import { type Code, codeIn, languageNamed } from "./code.ts";
import type { Fact, Found } from "./fact.ts";
import { hostsIn } from "./hosts.ts";
import { invisibleText } from "./invisible-text.ts";
import { importsIn, packageFact } from "./packages.ts";
import { pipedDownloads, programsIn } from "./programs.ts";
import { variablesIn } from "./variables.ts";

const OTHER_SCRIPT = /\.(?:ps1|bat|cmd|vbs|zsh|fish|rb|pl|php|lua|r|applescript)$/i;
/** How images, fonts and PDFs start. They are data, and too common to state. */
const MEDIA = /^(?:89504e47|ffd8ff|47494638|52494646|25504446|774f46|4f54544f|00010000|00000100)/;
const MEDIA_NAME = /\.(?:png|jpe?g|gif|webp|wav|pdf|woff2?|[ot]tf|ico)$/i;
const BOILERPLATE = /(?:^|-)(?:licen[sc]e|notice|copying|ofl)(?:\.txt|\.md)?$|\.xsd$|^package-lock\.json$/i;

/** Returns the facts of any file other than the SKILL.md. */
export function assetFacts(file: string, bytes: Uint8Array, ownNames: Set<string>): Fact[] {
  const start = Buffer.from(bytes.subarray(0, 4)).toString("hex");
  if (MEDIA.test(start) && MEDIA_NAME.test(file)) return [];
  const utf16 = start.startsWith("fffe") ? "utf-16le" : start.startsWith("feff") ? "utf-16be" : undefined;
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : decode(bytes);
  const [named] = firstLineOf(bytes);
  const extension = /\.\w+$/.exec(file)?.[0].toLowerCase() ?? "";
  const known = LANGUAGES.find((each) => each.extensions.includes(extension) || each.named.test(named ?? ""));
  const isScript = Boolean(known || named || OTHER_SCRIPT.test(file));
  const language = languageNamed(known?.program ?? named ?? extension.slice(1));
  // A shell runs a script that has a NUL byte in it, so such a byte must not hide the text.
  if (isScript) return [{ kind: "script", value: file, file }, ...textFacts(file, text, language, ownNames)];
  if (!text.includes("\0")) return textFacts(file, text, language, ownNames);
  const system = COMPILED.find(({ magic }) => magic.test(start))?.system;
  return [{ kind: "binary", value: system ? `${file}: a program for ${system}` : file, file }];
}

export function textFacts(
  file: string,
  text: string,
  language: Code["language"],
  ownNames: Set<string>,
): Fact[] {
  const isPage = language === "markdown";
  const code = isPage ? codeIn(text) : [{ language, text, offset: 0 }];
  function* found(): Iterable<Found> {
    yield* invisibleText(file, text);
    yield* pipedDownloads(text);
    if (!BOILERPLATE.test(lastName(file))) yield* hostsIn(text);
    yield* variablesIn(text, code, isPage || /\.env\b/.test(file));
    for (const part of code) {
      for (const [kind, value, offset] of [...programsIn(part), ...importsIn(part, ownNames)])
        yield [kind, value, part.offset + offset];
    }
    if (isPage) return;
    const declared = { pip: pythonDeclarations([[file, text]]), npm: npmDeclarations([[file, text]]) };
    for (const [registry, [declaration]] of Object.entries(declared)) {
      const words = [...(declaration ? text.matchAll(/[\w@][\w@./-]*/g) : [])];
      const offsets = new Map(words.reverse().map((word) => [word[0], word.index]));
      for (const name of declaration?.packages ?? [])
        yield* packageFact(registry, name, offsets.get(name.replace(/[[<>=!~].*/, "")) ?? 0);
    }
  }
  return placed(file, text, found());
}

/** Gives each fact its line, and puts its value on one line. */
export function placed(file: string, text: string, found: Iterable<Found>): Fact[] {
  const lines = new Lines(text);
  return [...found]
    .sort((a, b) => a[2] - b[2])
    .map(([kind, value, offset]) => ({
      kind,
      value: value.replace(/\s+/g, " ").trim(),
      file,
      line: lines.positionAt(offset).line,
    }));
}
