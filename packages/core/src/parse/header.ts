import { closeNames } from "../errors/close-names.ts";
import type { Diagnostic } from "../errors/diagnostic.ts";
import { excerpt } from "../errors/errors.ts";
import { Lines } from "../errors/lines.ts";
import { checkPatterns } from "../matching/pattern.ts";
import type { ResolvedLimits } from "../model/limits.ts";
import { LONGEST_NAME } from "../model/skill.ts";
import { type Entry, fieldOf, type Layout, looksLikeProse, rawValue, splitEntries } from "./entries.ts";
import type { Fences } from "./fences.ts";
import { readPatterns } from "./pattern-list.ts";
import { readField, readProse, readText } from "./scalar.ts";
import { parseMapping } from "./yaml.ts";

/** The keys that Skillspool uses. The skill loads unless one of the diagnostics is an error. */
export interface Header {
  /** Empty when the header has none. */
  name: string;
  description: string;
  whenToUse: string;
  argumentHint: string;
  globs: string[];
  alwaysApply: boolean;
  modelInvocable: boolean;
  userInvocable: boolean;
  bodyStart: number;
  /** Whether the file is text with no sign of a header, not even of a broken one. */
  isProse: boolean;
  diagnostics: Diagnostic[];
}

/** A SKILL.md's header, and the text that it was read from, without a byte order mark. */
export interface Parsed {
  header: Header;
  text: string;
  /** Absent when there is no header to read. */
  fences: Fences | undefined;
}

/** The file that a header is read from. */
export interface HeaderFile {
  path: string;
  limits: ResolvedLimits;
}

const TRUE = /^(?:true|yes|on|y|1)$/i;
const FALSE = /^(?:false|no|off|n|0)$/i;
const ALIAS = /^\s*\*[\w-]+(?:[ \t]+#[^\n]*|[ \t]*)\n$/;

export function emptyHeader(diagnostics: Diagnostic[] = []): Header {
  return {
    name: "",
    description: "",
    whenToUse: "",
    argumentHint: "",
    globs: [],
    alwaysApply: false,
    modelInvocable: true,
    userInvocable: true,
    bodyStart: 0,
    isProse: false,
    diagnostics,
  };
}

/** Reads the keys that Skillspool uses, each independently. Other keys are not parsed. */
export function readHeader(text: string, fences: Fences, file: HeaderFile): Header {
  return new HeaderReader(text, fences, file).read();
}

class HeaderReader {
  readonly #header = emptyHeader();
  readonly #text: string;
  readonly #lines: Lines;
  readonly #fences: Fences;
  readonly #file: HeaderFile;
  readonly #layout: Layout;
  #globBudget: number;
  #wholeYaml: Record<string, unknown> | undefined;

  constructor(text: string, fences: Fences, file: HeaderFile) {
    this.#text = text;
    this.#lines = new Lines(text);
    this.#fences = fences;
    this.#file = file;
    this.#layout = splitEntries(text, fences);
    this.#globBudget = file.limits.globLength;
  }

  read(): Header {
    const header = this.#header;
    const { entries, stray, bodyStart } = this.#layout;
    header.bodyStart = bodyStart;
    if (stray !== undefined && this.#readUnusualYaml(stray)) header.bodyStart = this.#fences.close;
    else {
      for (const entry of entries) if (entry.field) this.#readEntry(entry, this.#valueOf(entry));
      if (stray !== undefined && header.description !== "") {
        const fix = 'If the instructions start here, move the closing "---" above it; otherwise indent it.';
        this.#report(
          "warning",
          "stray-line",
          `this line belongs to no key, so the body starts here. ${fix}`,
          stray,
        );
      }
    }
    if (header.description === "") this.#reportNoDescription();
    return header;
  }

  #readEntry(entry: Entry, raw: string): void {
    const { field, key, start } = entry;
    const header = this.#header;
    const { indent, stray = Infinity } = this.#layout;
    if (entry.margin !== undefined) {
      const message = `${key} is indented, so other clients take it for part of the value above. Start it at the left margin.`;
      this.#report("warning", "indented-key", message, start);
    }
    if (field === "name" || field === "description") {
      const read = readField(raw, entry, indent);
      const text = field === "name" ? read.normalize() : read;
      if (field === "name" && text.length > LONGEST_NAME) {
        const message = `the name has over ${LONGEST_NAME} characters, so the folder's is used. Shorten it.`;
        this.#report("warning", "name-too-long", message, start);
      } else if (header[field] === "") header[field] = text;
      // Below a stray line, a second "Name:" is most likely part of the instructions.
      else if (text !== "" && text !== header[field] && start < stray) {
        this.#report(
          "error",
          "duplicate-key",
          `${key} is given twice, with different values. Keep one.`,
          start,
        );
      }
    } else if (field === "whenToUse" || field === "argumentHint") {
      if (start < stray) header[field] ||= readProse(raw, indent);
    } else if (field === "globs") {
      if (start < stray || !looksLikeProse(entry)) this.#addGlobs(readPatterns(raw, indent), start);
    } else {
      const value = this.#readFlag(entry, readText(raw, indent, "comment"));
      if (field === "alwaysApply") header.alwaysApply ||= value === true;
      else if (field === "userInvocable") header.userInvocable &&= value !== false;
      else header.modelInvocable &&= value !== true;
    }
  }

  #addGlobs(patterns: string[], offset: number): void {
    const { usable, unusable, budget } = checkPatterns(patterns, this.#globBudget, this.#file.limits);
    this.#globBudget = budget;
    this.#header.globs = [...new Set([...this.#header.globs, ...usable])];
    for (const { pattern, reason } of unusable) {
      const at = Math.max(offset, this.#text.indexOf(pattern, offset));
      const message = `the pattern "${excerpt(pattern)}" is ignored: ${reason}`;
      this.#report("warning", "unusable-glob", message, at < this.#fences.end ? at : offset);
    }
  }

  /**
   * Reads a boolean. An unclear value gets a warning, and counts as whichever of true and false exposes the skill less.
   */
  #readFlag({ key, field, start }: Entry, value: string): boolean | undefined {
    if (value === "" || value === "null" || value === "~") return undefined;
    if (TRUE.test(value) || FALSE.test(value)) return TRUE.test(value);
    const safe = field === "disableModelInvocation";
    const message = `${key} is neither true nor false, so it counts as ${safe}. Write "true" or "false".`;
    this.#report("warning", "unclear-boolean", message, start);
    return safe;
  }

  /** Returns an entry's raw value. An alias such as `*name` is resolved by parsing the whole header with `yaml`. */
  #valueOf(entry: Entry): string {
    const raw = rawValue(this.#text, entry);
    if (!ALIAS.test(raw)) return raw;
    const value = this.#parseWhole()[entry.key];
    return value === undefined ? raw : asRaw(value);
  }

  /** Reads a header that is valid YAML but not `key: value` lines, such as a JSON object. */
  #readUnusualYaml(stray: number): boolean {
    if (!/^\s*(?:[{&!]|\? )/.test(this.#text.slice(stray, this.#fences.end))) return false;
    const pairs = Object.entries(this.#parseWhole());
    for (const [key, value] of pairs) {
      const entry = { key, field: fieldOf(key), start: stray - 1, valueStart: stray, end: stray };
      if (entry.field) this.#readEntry(entry, asRaw(value));
    }
    return pairs.length > 0;
  }

  #parseWhole(): Record<string, unknown> {
    this.#wholeYaml ??=
      parseMapping(this.#text.slice(this.#fences.start, this.#fences.end), "failsafe") ?? {};
    return this.#wholeYaml;
  }

  #reportNoDescription(): void {
    const { open, start, end } = this.#fences;
    const empty = this.#layout.entries.find(({ field }) => field === "description");
    const indented = this.#text.slice(start, end).search(/^[ \t]+description:/im);
    const report = (fix: string, offset: number): void =>
      this.#report("error", "no-description", `the frontmatter has no description. ${fix}`, offset);
    const typo = this.#layout.entries.find(
      ({ key, field }) => !field && closeNames(key, ["description"]).length > 0,
    );
    if (empty) report("This one is empty: say what the skill does, and when to use it.", empty.start);
    else if (typo && indented === -1) report(`Write "description" for "${excerpt(typo.key)}".`, typo.start);
    else if (indented === -1) report('Add a line such as "description: Deploys the app."', open);
    else
      report(
        'An indented "description:" belongs to the key above it; start it at the left margin.',
        start + indented,
      );
  }

  #report(severity: Diagnostic["severity"], code: string, message: string, offset: number): void {
    const position = this.#lines.positionAt(offset);
    this.#header.diagnostics.push({ severity, code, message, path: this.#file.path, ...position });
  }
}

function asRaw(value: unknown): string {
  return ` ${JSON.stringify(value)}\n`;
}
