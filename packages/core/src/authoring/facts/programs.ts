import type { Code } from "./code.ts";
import { type Found, matches, wordSet } from "./fact.ts";
import { installedBy } from "./packages.ts";
import { commandsIn } from "./shell.ts";

/** The shell's own words, and the programs that every system has. */
const ORDINARY =
  wordSet(`alias awk base64 basename bash bc break case cat cd chmod clear cmp comm command continue cp cut date
  declare def df diff dirname disown done du echo env esac exit export expr false fi file find for from function getopts grep gzip head
  hostname import in kill less let ln local ls mapfile mkdir mktemp more mv od paste popd printf ps pushd pwd read readlink
  readonly realpath return rm rmdir sed select seq set sh shift shopt sleep sort source stat tail tar tee test touch tr
  trap true type ulimit umask uname uniq unset wait wc which whoami`);
/** Words that the command proper follows. */
const PREFIX =
  /^(?:if|then|elif|else|while|until|do|time|exec|nohup|sudo|xargs|env|RUN|run:|[!{$-]|-\w+|\w+=.*)$/s;
/** Where text may not be a command at all, only these programs count. */
const WELL_KNOWN =
  wordSet(`apt apt-get aws az brew bun bunx cargo claude curl deno docker dotnet ffmpeg gcloud gh git
  helm jq kubectl mvn node npm npx pip pip3 pipx pnpm psql pytest python python3 scp ssh terraform uv uvx wget yarn`);
const SPAWN =
  /\b(?:subprocess\.\w+|os\.system|shutil\.which|(?<!\.)exec(?:File)?(?:Sync)?|spawn(?:Sync)?)\([\s[]{0,40}f?["'`]([a-z][\w-]*)[ "'`]/g;

const FETCH = String.raw`\b(?:curl|wget|iwr|irm|Invoke-WebRequest|Invoke-RestMethod)\b`;
const SHELL = String.raw`(?:(?:ba|z|da|k)?sh|iex|Invoke-Expression|pwsh)\b`;
/** With code or a file of its own, an interpreter reads the download as data. */
const INTERPRETER = String.raw`(?:python3?|node|perl|ruby|php)(?: -)?(?= {0,9}(?:$|[\x60"');&#])|(?<=-) )`;
const PIPED = new RegExp(
  String.raw`${FETCH} (?:\\\r?\n|[^\n\x60]){1,500}?(?<!\|)\|\s{0,20}(?:(?:sudo|env|-\w{1,9}|\w{1,40}=\S{0,80}) ){0,5}(?:/[\w/]{1,30}/)?(?:${SHELL}|${INTERPRETER})` +
    String.raw`|\b(?:${SHELL}|eval|source)(?: -\w{1,9})? ["']?[$<]?\({1,2}(?:${FETCH}|New-Object [\w.]{0,9}Net\.WebClient\))[^\n)]{0,500}\)?`,
  "gim",
);

export function pipedDownloads(text: string): Iterable<Found> {
  return matches("piped-download", PIPED, text);
}

/** Yields the programs that some code starts, and the packages that it installs. */
export function* programsIn({ language, text }: Code): Iterable<Found> {
  for (const found of matches("program", SPAWN, text)) if (!ORDINARY.has(found[1])) yield found;
  if (language !== "shell" && language !== "session" && language !== "unknown") return;
  const isTranscript = language === "session" || /^\$ /m.test(text);
  const script = isTranscript ? text.replace(/^(?!\$ ).+/gm, (output) => " ".repeat(output.length)) : text;
  const functions = new Set(
    Array.from(
      text.matchAll(/(?<![\w-])([\w-]+) ?\(\)|\bfunction ([\w-]+)/g),
      (match) => match[1] ?? match[2],
    ),
  );
  for (const { words, offset } of commandsIn(script)) {
    if (words[0] === "sudo") yield ["program", "sudo", offset];
    const start = words.findIndex((word) => !PREFIX.test(word));
    const [path = "", ...args] = start === -1 ? [] : words.slice(start);
    const program = path.replace(/^\/(?:usr\/)?(?:local\/)?s?bin\//, "");
    const isCommand =
      language === "unknown" && !isTranscript
        ? WELL_KNOWN.has(program) && args.length > 0
        : /^[a-z][\w+-]+(?:\.\d+)?$/.test(program);
    if (!isCommand || /^[=:]/.test(args[0] ?? "") || ORDINARY.has(program) || functions.has(program))
      continue;
    yield ["program", program, offset];
    yield* installedBy([program, ...args].join(" "), offset);
  }
}
