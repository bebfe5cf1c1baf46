import { isUtf8 } from "node:buffer";
import { type Diagnostic, errorAt, positionAt } from "../errors/diagnostic.ts";
import { pastLimit } from "../limits.ts";
import { type Fences, findFences, type NoFences } from "./fences.ts";
import { emptyHeader, type Header, type HeaderFile, readHeader } from "./header.ts";

/** Enough for the header of nearly every real skill. */
export const FIRST_READ = 2048;

const utf8 = new TextDecoder("utf-8", { fatal: true });
const BYTE_ORDER_MARK = "\xef\xbb\xbf";
const NO_HEADER_CURE = 'Start the file with a "---" line, then "name:" and "description:" lines, then "---".';

/** A SKILL.md's header, and the text that it was read from. The text is empty if it could not be decoded. */
export interface Parsed {
  header: Header;
  text: string;
  fences: Fences | undefined;
}

/**
 * Reads the header from the first bytes of a SKILL.md, and decodes nothing after it.
 *
 * @param size - The size of the whole file.
 * @returns Nothing if more bytes are needed, which is never so once they pass `limits.frontmatterBytes`.
 */
export function parseHead(bytes: Uint8Array, size: number, file: HeaderFile): Parsed | undefined {
  const limit = file.limits.frontmatterBytes;
  const view = Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  // As Latin-1, offsets in the text are offsets in the bytes.
  const raw = view.toString("latin1", 0, Math.min(limit + 1, view.length));
  const found = findFences(raw, raw.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length : 0);
  const whole = raw.length >= size;

  if (typeof found !== "string" && found.close <= limit && (whole || raw[found.close - 1] === "\n")) {
    return parseText(view.subarray(0, found.close), file);
  }
  if (found !== "absent" && !whole && raw.length <= limit) return undefined;
  return failed(explainNoHeader(raw, found, whole, file));
}

/** Reads the header of a whole SKILL.md, and decodes all of it. */
export function parseWhole(bytes: Uint8Array, file: HeaderFile): Parsed {
  if (bytes.length > file.limits.skillBytes) return failed(fileTooLarge(file));
  const head =
    parseHead(bytes.subarray(0, FIRST_READ), bytes.length, file) ??
    (parseHead(bytes, bytes.length, file) as Parsed);
  const text = decode(bytes);
  if (text !== undefined) return { ...head, text };
  return head.fences ? failed(notUtf8(bytes, file)) : head;
}

export function fileTooLarge({ path, limits }: HeaderFile): Diagnostic {
  return errorAt(path, "file-too-large", `the file is over ${pastLimit(limits, "skillBytes", "bytes")}`);
}

function parseText(bytes: Uint8Array, file: HeaderFile): Parsed {
  const text = decode(bytes);
  if (text === undefined) return failed(notUtf8(bytes, file));
  const fences = findFences(text);
  if (typeof fences === "string") return failed(explainNoHeader(text, fences, true, file));
  return { header: readHeader(text, fences, file), text, fences };
}

function decode(bytes: Uint8Array): string | undefined {
  return isUtf8(bytes) ? utf8.decode(bytes) : undefined;
}

function failed(diagnostic: Diagnostic): Parsed {
  return { header: emptyHeader([diagnostic]), text: "", fences: undefined };
}

function notUtf8(bytes: Uint8Array, { path }: HeaderFile): Diagnostic {
  const lossy = new TextDecoder().decode(bytes);
  const position = positionAt(lossy, Math.max(0, lossy.indexOf("\ufffd")));
  return { ...errorAt(path, "not-utf8", "the file is not UTF-8. Save it as UTF-8."), ...position };
}

function explainNoHeader(
  raw: string,
  found: Fences | NoFences,
  whole: boolean,
  file: HeaderFile,
): Diagnostic {
  const at = (code: string, message: string): Diagnostic => ({
    ...errorAt(file.path, code, message),
    line: 1,
    column: 1,
  });
  if (raw.includes("\0") || /^(?:\xff\xfe|\xfe\xff)/.test(raw)) return notUtf8(new Uint8Array(), file);
  if (raw.includes("\r") && !raw.trimEnd().includes("\n") && raw.includes("---\r")) {
    return at("not-utf8", "the lines end in CR alone. Save the file as UTF-8, with LF or CRLF line ends.");
  }
  if (typeof found !== "string" || (found === "unclosed" && !whole)) {
    const limit = pastLimit(file.limits, "frontmatterBytes", "bytes");
    return at("frontmatter-too-large", `the frontmatter has no closing "---" within ${limit}`);
  }
  if (found === "unclosed") {
    return at(
      "unclosed-frontmatter",
      'the frontmatter never ends. Add a line of exactly "---" after its last key.',
    );
  }
  return at(
    "no-frontmatter",
    `the file ${raw === "" ? "is empty" : "has no frontmatter"}. ${NO_HEADER_CURE}`,
  );
}
