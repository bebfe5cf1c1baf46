import { FOLDER_PLACEHOLDER } from "../../model/skill.ts";
import { decodePercents } from "../../model/utf8.ts";

/** A place where a body names a file. */
export interface Mention {
  /**
   * - `link`: the target of a Markdown link.
   * - `own`: a path after a folder placeholder, such as `{baseDir}/run.py`.
   * - `code`: a path in backticks that the model is told to use.
   * - `word`: any other file name, which may be an example or a file to create.
   */
  kind: "link" | "own" | "code" | "word";
  path: string;
  offset: number;
}

const RELATIVE = String.raw`(?![a-z][a-z\d+.-]*:|[#/~])`;
const MAY_LINK = new RegExp(String.raw`\](?:\(|: )<?${RELATIVE}`, "i");
const FENCE = /^[ \t>]*(?:[-*+] +|\d+\. +)?(`{3,}|~{3,})(.*)/;
const COMMENT_BLOCK = /^<!--[\s\S]*?(?:-->|$(?![\s\S]))/gm;
const INDENTED_CODE = /^(?: {4}|\t)(?!\s*(?:[-*+]|\d+\.) )/;
const INLINE_CODE = /(?<!`)(`{1,4})(?!`).{1,500}?(?<!`)\1(?!`)|<!--.{0,500}?-->/g;
const TARGET = String.raw`(?:<(?<angled>[^<>\n]{1,500})>|(?<bare>(?:[^\s()<>]|\([^\s()]{0,99}\)){1,500}))`;
const INLINE_LINK = new RegExp(String.raw`(?<!\\)\[[^[\]]{0,500}\]\(${TARGET}(?: +"[^"]{0,500}")?\)`, "dg");
const DEFINITION = new RegExp(String.raw`^ {0,3}\[(?!\^)[^[\]]+\]: +${TARGET}(?: +"[^"]*")?\s*$`, "dg");
/** A path with a folder or an extension. Bare words such as `(url)` and templates are placeholders. */
const NAMES_A_FILE = new RegExp(
  String.raw`^${RELATIVE}(?!www\.)(?!.*(?:[{}$*[\]|]|\.{3})).*(?:/|\.\w{1,8}$)`,
  "i",
);
const PATH = String.raw`(?:\.\/)?\w[\w./-]{0,200}\.[a-z][a-z\d]{0,4}(?![\w/*<{$-]|\.\w)`;
const PATH_IN_CODE = new RegExp(
  String.raw`(?:(?<=[\s\x60"'])|(?<own>${FOLDER_PLACEHOLDER.source})\/)(?<path>${PATH})`,
  "g",
);
/** An uppercase file name such as `FORMS.md`, other than those that every project has. */
const UPPERCASE_FILE = /(?<![\w./`[-])(?!README|SKILL|CLAUDE|AGENTS)[A-Z][A-Z_-]{2,60}\.md\b/g;
/** Words that show a path to be an example, a file that is yet to be made, or another skill's. */
const NOT_AN_INSTRUCTION =
  /\be\.g\.|\b(?:examples?|such as|like|creat|writ|sav|generat|output|produc|add|new|your|optional|if (?:it |present|available)|exists?|would|could|might|not|no)|(?<!this |the )\bskill(?:'s|\b(?!\.md))/i;
const SAMPLE_NAME = /(?:^|[/_-])(?:foo|bar|x+|my|your|name|file|example|sample|something|topic)[._-]/i;
const LEADING_PLACEHOLDER = new RegExp(`^(?:${FOLDER_PLACEHOLDER.source})/`);
const LABEL = /\[[^[\]]{0,500}\]\([^()]{0,500}\)/g;
const MAY_NAME_A_FILE = /\.[a-z]|\]\(|\]: /i;
/** Quick searches for the next line to examine: the first is used outside a code block, and the second inside one. */
const MAY_HAVE_MENTION_OR_FENCE = /\]\(|\]: |`|[A-Z]\.md|~~~/;
const MAY_END_FENCE = /```|~~~/;

/** Finds the files that a body mentions outside code blocks. A full Markdown parser would be several times slower. */
export function findMentions(text: string, bodyStart: number): Mention[] {
  const body = text.slice(bodyStart).replace(COMMENT_BLOCK, (comment) => comment.replace(/[^\n]/g, " "));
  const mentions: Mention[] = [];
  let fence: string | undefined;
  for (let end = 0; ; ) {
    const found = body.slice(end).search(fence === undefined ? MAY_HAVE_MENTION_OR_FENCE : MAY_END_FENCE);
    if (found === -1) return mentions;
    const start = body.lastIndexOf("\n", end + found) + 1;
    end = body.indexOf("\n", start) + 1 || body.length;
    const line = body.slice(start, body[end - 1] === "\n" ? end - 1 : end);
    const [, marks, info = ""] = FENCE.exec(line) ?? [];
    if (marks && fence === undefined && !info.includes("`")) fence = marks;
    else if (marks && fence !== undefined && marks.startsWith(fence) && info.trim() === "") fence = undefined;
    if (fence !== undefined || !MAY_NAME_A_FILE.test(line) || INDENTED_CODE.test(line)) continue;
    mentionsIn(line, (kind, path, at) => mentions.push({ kind, path, offset: bodyStart + start + at }));
  }
}

function mentionsIn(line: string, add: (kind: Mention["kind"], path: string, offset: number) => void): void {
  const codes = line.includes("`") || line.includes("<!--") ? allOf(INLINE_CODE, line) : [];
  const prose = codes.length > 0 ? line.replace(INLINE_CODE, (code) => " ".repeat(code.length)) : line;
  const links = MAY_LINK.test(prose) ? [...allOf(INLINE_LINK, prose), ...allOf(DEFINITION, prose)] : [];
  for (const { groups, indices } of links) {
    const [offset = 0] = indices?.groups?.angled ?? indices?.groups?.bare ?? [];
    const target = (groups?.angled ?? groups?.bare ?? "").replace(LEADING_PLACEHOLDER, "./");
    const path = decodePercents(target.replace(/[#?].*|\\(?=[_()*])/g, ""));
    if (NAMES_A_FILE.test(path)) add("link", path, offset);
  }

  // A link's text is only a label, in backticks too.
  const labels = line.includes("](") ? allOf(LABEL, line) : [];
  const isLabel = (at: number): boolean =>
    labels.some(({ index, 0: label }) => index <= at && at < index + label.length);
  let isInstructionLine: boolean | undefined;
  for (const { 0: code, index: start } of codes) {
    if (!code.startsWith("`") || !code.includes(".") || isLabel(start)) continue;
    for (const { groups: { own, path = "" } = {}, index } of allOf(PATH_IN_CODE, code)) {
      isInstructionLine ??= !NOT_AN_INSTRUCTION.test(prose);
      const isInstruction = isInstructionLine && !SAMPLE_NAME.test(path);
      if (isInstruction) add(own ? "own" : "code", path, start + index);
      else add("word", path, start + index);
    }
  }
  if (!prose.includes(".md")) return;
  for (const { 0: path, index } of allOf(UPPERCASE_FILE, prose))
    if (!isLabel(index)) add("word", path, index);
}

/** Like `matchAll`, which copies the regex on each call and so is several times slower on a short text. */
function allOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}
