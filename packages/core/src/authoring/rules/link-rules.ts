import { excerpt, PathTraversalError, SkillNotFoundError } from "../../errors/errors.ts";
import { decodePercents } from "../../model/utf8.ts";
import type { Parsed } from "../../parse/header.ts";
import { parseAssetPath } from "../../sandbox/asset-rules.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import type { Fault } from "../finding.ts";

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
const OTHER_SKILL = /^(?:\.\/)?\.\.\/.*skill\.md$/i;
const MAX_LINKS = 1000;

/** Markdown links to files that the model could not read as assets. Each target is reported once. */
export async function checkLinks({ text, header }: Parsed, sandbox: Sandbox): Promise<Fault[]> {
  const faults: Fault[] = [];
  const checked = new Set<string>();
  for (const { target, offset } of findLinks(text, header.bodyStart)) {
    const path = decodePercents(target.replace(/[#?].*|\\(?=[_()*])/g, ""));
    // Links to sibling skills come by the dozen, and share one cure.
    const key = OTHER_SKILL.test(path) ? "../SKILL.md" : path;
    if (!NAMES_A_FILE.test(path) || checked.has(key)) continue;
    if (checked.add(key).size > MAX_LINKS) break;
    const fault = await judge(sandbox, path);
    if (fault) faults.push({ ...fault, offset, breach: false });
  }
  return faults;
}

async function judge(sandbox: Sandbox, path: string): Promise<Pick<Fault, "code" | "message"> | undefined> {
  try {
    if (!/^\.\/*$/.test(path)) await sandbox.find(parseAssetPath(path).join("/"));
    return undefined;
  } catch (error) {
    if (error instanceof SkillNotFoundError) {
      return {
        code: "missing-asset",
        message: `${excerpt(path)} is not in the skill. Add the file, or correct the link.`,
      };
    }
    if (!(error instanceof PathTraversalError)) throw error;
    const cure = OTHER_SKILL.test(path)
      ? "Refer to other skills by name, here and in any later links"
      : "Link to a visible file inside the skill";
    return {
      code: "refused-asset",
      message: `the sandbox refuses ${excerpt(path)}, so a model cannot read it. ${cure}.`,
    };
  }
}

/** The targets of links outside code. A full Markdown parser would make validation several times slower. */
function* findLinks(text: string, bodyStart: number): Iterable<{ target: string; offset: number }> {
  if (!MAY_LINK.test(text.slice(bodyStart))) return;
  const body = text.slice(bodyStart).replace(COMMENT_BLOCK, (comment) => comment.replace(/[^\n]/g, " "));
  let fence: string | undefined;
  let offset = bodyStart;
  for (const line of body.split("\n")) {
    const lineStart = offset;
    offset += line.length + 1;
    const [, marks, info = ""] = FENCE.exec(line) ?? [];
    if (marks && fence === undefined && !info.includes("`")) fence = marks;
    else if (marks && fence !== undefined && marks.startsWith(fence) && info.trim() === "") fence = undefined;
    if (fence !== undefined || INDENTED_CODE.test(line) || !MAY_LINK.test(line)) continue;

    const prose = line.replace(INLINE_CODE, (code) => " ".repeat(code.length));
    for (const { groups, indices } of [...prose.matchAll(INLINE_LINK), ...prose.matchAll(DEFINITION)]) {
      const [start = 0] = indices?.groups?.angled ?? indices?.groups?.bare ?? [];
      yield { target: groups?.angled ?? groups?.bare ?? "", offset: lineStart + start };
    }
  }
}
