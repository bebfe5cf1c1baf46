import type { Code } from "./code.ts";
import { type Found, matches, wordSet } from "./fact.ts";

/** What every shell has, and what a client fills in. */
const AMBIENT =
  wordSet(`HOME PATH PWD OLDPWD USER USERNAME SHELL TMPDIR TMP TEMP LANG LC_ALL TERM IFS RANDOM SECONDS
  LINENO UID EUID PPID OSTYPE HOSTNAME REPLY OPTARG OPTIND PIPESTATUS FUNCNAME BASH_SOURCE BASH_REMATCH BASH_VERSION
  USERPROFILE APPDATA LOCALAPPDATA ARGUMENTS SKILL_DIR CLAUDE_SKILL_DIR CLAUDE_PLUGIN_ROOT CLAUDE_SESSION_ID`);
const READS = [
  /\b(?:environ(?:\.get|\.setdefault)?|[gG]et[eE]nv|LookupEnv|env(?:\.get|::var)?|ENV(?:\.fetch)?|GetEnvironmentVariable)[([]\s{0,40}["']([A-Za-z_]\w*)["'](?!\] ?=[^=])/g,
  /\b(?:process|meta|Bun)\.env\??\.([A-Za-z_]\w*)\b(?! ?=[^=]|\()/g,
  /\$env:(\w+)/gi,
  // A default, as in `PORT="${PORT:-80}"`, reads the variable even if the file sets it again later.
  /\b([A-Z][A-Z\d_]{1,60})="?\$\{\1:?[-=?]/g,
  /\$\{\{ ?secrets\.(\w+)/g,
];
const SETS =
  /\b(?<![$-])([A-Z][A-Z\d_]*)\+?=(?!["']?\$\{?\1\b)|\b(?:for|read|mapfile|const|let|var)((?: +[\w-]+){1,8})/g;
const ASSIGNS = /\b(?:environ\[["']|process\.env\.|\$env:)(\w+)(?:["']\])? = ["'\d]/g;
const ENVIRONMENT =
  /\benv(?:ironment)?[ -]var|(?<!\w)\.env\b|环境变量|環境變數|環境変数|환경 ?변수|Umgebungsvariable|vari\S{4,6} d(?:e entorno|e ambiente|'environnement)/i;
/** A page tells its reader to set these. */
const ASKED_FOR = [
  /\bexport ([A-Z][A-Z\d_]+)=/g,
  // A setting in a code span, or one that leads a command: `LOG_LEVEL=debug`, LOG_LEVEL=debug npm start.
  /`([A-Z][A-Z\d]{0,30}_[A-Z\d_]{1,60})=/g,
  /(?<!\S)([A-Z][A-Z\d]{0,30}_[A-Z\d_]{1,60})=[^\s("'`]{1,200} (?=[\w./])/g,
  /\b(?:[sS]et(?:ting)?|[uU]nset|[eE]xport) (?:the )?`\$?([A-Z][A-Z\d]{0,30}_[A-Z\d_]{1,60})`/g,
  /`\$?([A-Z][A-Z\d]{0,30}_[A-Z\d_]{1,60})` (?:is|(?:must|should) be) (?:not |un)?(?:set|exported)\b/g,
  /\b([A-Z][A-Z\d_]{0,60}_(?:API_?KEY|(?:ACCESS|SECRET|PRIVATE)_KEY|ACCESS_KEY_ID|TOKEN|SECRET|PASSWORD))\b/g,
];

/** Yields the environment variables that a file reads and does not set or, in a page, tells its reader to set. */
export function* variablesIn(text: string, code: Code[], isPage: boolean): Iterable<Found> {
  for (const found of candidates(text, code, isPage))
    if (!AMBIENT.has(found[1]) && !/^(?:YOUR|MY)_/.test(found[1])) yield found;
}

function* candidates(text: string, code: Code[], isPage: boolean): Iterable<Found> {
  const assigned = new Set(Array.from(text.matchAll(ASSIGNS), (match) => match[1]));
  for (const pattern of READS)
    for (const found of matches("variable", pattern, text))
      if (!assigned.has(found[1]) || isPage) yield found;
  for (const { 1: names = "", index } of text.matchAll(/\{([^{}]{1,500})\} = process\.env\b/g))
    for (const [, name, at] of matches("variable", /\b[A-Z][A-Z\d_]+\b/g, names))
      yield ["variable", name, index + at];

  const set = new Set([...text.matchAll(SETS)].flatMap((match) => (match[1] ?? match[2] ?? "").split(" ")));
  for (const { language, text: part, offset } of code) {
    // In these languages, `$NAME` is no environment variable.
    if (language === "javascript" || language === "python" || language === "r") continue;
    const pattern = /(?<!\\)\$\{?([A-Z][A-Z\d_]{2,})\b/g;
    // Outside a shell script, a single word such as `$INPUT` is most often a placeholder.
    for (const [, name, at] of matches("variable", pattern, part))
      if (!set.has(name) && (language === "shell" || name.includes("_")))
        yield ["variable", name, offset + at];
  }
  if (!isPage) return;
  for (const pattern of ASKED_FOR) yield* matches("variable", pattern, text);
  // A line that speaks of environment variables, or the lines under such a heading or lead-in, may name them.
  let isUnderHeading = false;
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    const speaksOfThem = ENVIRONMENT.test(line);
    if (line.startsWith("#") || (speaksOfThem && /[:：]\**$/.test(line))) isUnderHeading = speaksOfThem;
    if (!speaksOfThem && !isUnderHeading) continue;
    for (const [, name, at] of matches("variable", /(?:^|`)([A-Z][A-Z\d]*_[A-Z\d_]+)[`=]/g, line))
      yield ["variable", name, index + at];
  }
}
