import { type Diagnostic, errorAt } from "../errors/diagnostic.ts";
import { Lines } from "../errors/lines.ts";
import { pastLimit, resolveLimits } from "../model/limits.ts";
import { decode, decodeExactly, encode } from "../model/utf8.ts";
import { readCommonHeader } from "./common-header.ts";
import { type Fences, findFences, type NoFences } from "./fences.ts";
import { emptyHeader, type HeaderFile, type Parsed, readHeader } from "./header.ts";
import { isLinkAsText, LINK_AS_TEXT } from "./link-as-text.ts";

const LINE_FEED = 0x0a;
const DASH = 0x2d;
const SIGN_OF_HEADER = /^[ \t]*(?:name|description|disable.?model.?invocation)\s*:/im;
const NO_HEADER_FIX = 'Start the file with a "---" line, then "name:" and "description:" lines, then "---".';

/**
 * Reads the header from the first bytes of a SKILL.md. What follows the header is not checked.
 *
 * @param size - The size of the whole file.
 * @returns `undefined` if more bytes are needed. That never happens once `bytes` exceeds `limits.frontmatterBytes`.
 */
export function parseHead(bytes: Uint8Array, size: number, file: HeaderFile): Parsed | undefined {
  const limit = file.limits.frontmatterBytes;
  // The header nearly always ends at the first line that starts with dashes, so try decoding only up to there.
  const guess = firstDashedLine(bytes) + "---\n".length;
  const common = guess <= limit ? readCommonHeader(decode(bytes.subarray(0, guess))) : undefined;
  return common ?? parsePrefix(bytes.subarray(0, limit + 1), size, file);
}

/** Reads the header of a whole SKILL.md, and decodes the rest of the file too. */
export function parseWhole(bytes: Uint8Array, file: HeaderFile): Parsed {
  if (bytes.length > file.limits.skillBytes) return failed(fileTooLarge(file));
  const { header, fences } = parseHead(bytes, bytes.length, file) as Parsed;
  const text = decode(bytes);
  // Decoding turns each invalid byte into U+FFFD, but a valid file may contain U+FFFD too.
  const invalid = fences && text.includes("\ufffd") && decodeExactly(bytes) === undefined;
  return invalid ? failed(notUtf8(text, file)) : { header, text, fences };
}

export function fileTooLarge({ path, limits }: HeaderFile): Diagnostic {
  return errorAt(path, "file-too-large", `the file is over ${pastLimit(limits, "skillBytes", "bytes")}`);
}

export function failed(diagnostic: Diagnostic): Parsed {
  return { header: emptyHeader([diagnostic]), text: "", fences: undefined };
}

/** Returns the offset of the likely closing `---` line, or 0. Testing every third byte cannot miss three dashes. */
function firstDashedLine(bytes: Uint8Array): number {
  for (let at = 4; at < bytes.length; at += 3) {
    if (bytes[at] !== DASH) continue;
    let start = at;
    while (start > at - 2 && bytes[start - 1] === DASH) start--;
    if (bytes[start - 1] === LINE_FEED && bytes[start + 1] === DASH) return start;
  }
  return 0;
}

function parsePrefix(bytes: Uint8Array, size: number, file: HeaderFile): Parsed | undefined {
  const { length } = bytes;
  const text = decode(bytes);
  const fences = findFences(text);
  const isWholeFile = length >= size;
  const isOverLimit = length > file.limits.frontmatterBytes;
  if (typeof fences === "string" || (!isWholeFile && text[fences.close - 1] !== "\n")) {
    if (!isWholeFile && !isOverLimit) return undefined;
    const parsed = failed(explainNoHeader(text, fences, isWholeFile, file));
    parsed.header.isProse =
      fences === "absent" &&
      !isLinkAsText(text) &&
      /^[^\0]+$/.test(text.trim()) &&
      !SIGN_OF_HEADER.test(text);
    return parsed;
  }
  if (isOverLimit && fences.close === text.length)
    return failed(explainNoHeader(text, fences, isWholeFile, file));

  const replacementAt = text.indexOf("\ufffd");
  if (replacementAt !== -1 && replacementAt < fences.close) {
    const end = bomLength(bytes) + encode(text.slice(0, fences.close)).length;
    if (decodeExactly(bytes.subarray(0, end)) === undefined) return failed(notUtf8(text, file));
  }
  return { header: readHeader(text, fences, file), text, fences };
}

function bomLength(bytes: Uint8Array): number {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
}

function notUtf8(text: string, { path }: HeaderFile): Diagnostic {
  const position = new Lines(text).positionAt(Math.max(0, text.indexOf("\ufffd")));
  return { ...errorAt(path, "not-utf8", "the file is not UTF-8. Save it as UTF-8."), ...position };
}

function explainNoHeader(
  text: string,
  found: Fences | NoFences,
  isWholeFile: boolean,
  file: HeaderFile,
): Diagnostic {
  const at = (code: string, message: string): Diagnostic => ({
    ...errorAt(file.path, code, message),
    line: 1,
    column: 1,
  });
  if (text.includes("\0") || text.startsWith("\ufffd")) return notUtf8(text, file);
  if (text.includes("---\r") && !text.trimEnd().includes("\n")) {
    return at("not-utf8", "the lines end in CR alone. Save the file as UTF-8, with LF or CRLF line ends.");
  }
  if (isLinkAsText(text)) return at(LINK_AS_TEXT.code, LINK_AS_TEXT.message);
  if (typeof found !== "string" || (found === "unclosed" && !isWholeFile)) {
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
    `the file ${text === "" ? "is empty" : "has no frontmatter"}. ${NO_HEADER_FIX}`,
  );
}

/** Returns the body of a SKILL.md that is known to load. */
export function bodyOf(text: string): string {
  const fences = findFences(text);
  return typeof fences === "string"
    ? text
    : text.slice(readHeader(text, fences, { path: "", limits: resolveLimits() }).bodyStart);
}
