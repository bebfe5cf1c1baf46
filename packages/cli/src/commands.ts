import type { Command, Option } from "./command.ts";
import { asset, list, match, read, search } from "./commands/actions.ts";
import { prompt } from "./commands/prompt.ts";

export const COMMON_OPTIONS = {
  source: {
    type: "string",
    multiple: true,
    short: "s",
    value: "DIR",
    help: "A folder, archive, site's URL, git+URL#REF or github:OWNER/REPO#REF; repeatable",
  },
  "allow-origin": {
    type: "string",
    multiple: true,
    value: "URL",
    help: "Another origin that a site may lead to; repeatable",
  },
  include: { type: "string", multiple: true, value: "GLOB", help: "Use only skills whose name matches" },
  ignore: { type: "string", multiple: true, value: "GLOB", help: "Leave out skills whose name matches" },
  json: { type: "boolean", help: "Print the result as JSON" },
  help: { type: "boolean", short: "h", help: "Show this help" },
} satisfies Record<string, Option>;

const budget: Option = {
  type: "string",
  value: "N",
  help: "The most characters for the list. Default: 16000",
};

// The authoring commands are loaded when they are called, so that the others start quickly.
export const COMMANDS: Record<string, Command> = {
  list: {
    usage: "",
    arity: [0, 0],
    summary: "List the skills",
    details: "In a pipe, each line is a name, a tab and the whole description.",
    examples: ["list", "list --source ./skills --include 'pdf-*'"],
    run: list,
  },
  read: {
    usage: "NAME [-- ARGS]",
    arity: [1, 1],
    takesRest: true,
    summary: "Print a skill's instructions",
    details: "With --, it prints what a model gets when a person starts the skill with those arguments.",
    examples: ["read release-notes", "read deploy -- staging"],
    run: read,
  },
  asset: {
    usage: "NAME [PATH]",
    arity: [1, 2],
    summary: "Write one of a skill's files, or list them",
    details: "In a pipe or a file the bytes are unchanged. With --json they are in base64.",
    examples: ["asset release-notes", "asset release-notes assets/logo.png > logo.png"],
    run: asset,
  },
  run: {
    usage: "NAME PATH [-- ARGS]",
    arity: [2, 2],
    takesRest: true,
    summary: "Run one of a skill's scripts, in a sandbox",
    details: "It runs as it would for a model, and needs bubblewrap. A script that fails exits 1.",
    options: {
      workdir: { type: "string", value: "DIR", help: "Its current folder. Default: a new temporary one" },
      timeout: { type: "string", value: "MS", help: "How long it may take. Default: 60000" },
      env: {
        type: "string",
        multiple: true,
        value: "NAME[=VALUE]",
        help: "Set this variable, or pass yours on",
      },
      environment: {
        type: "string",
        multiple: true,
        value: "DIR",
        help: "Use this Python or Node installation",
      },
      interpreter: {
        type: "string",
        multiple: true,
        value: ".EXT=PATH",
        help: "Run such scripts with this program",
      },
      "read-only": { type: "string", multiple: true, value: "DIR", help: "Let it read this folder too" },
      network: { type: "boolean", help: "Let it use the network" },
      unsandboxed: { type: "boolean", help: "Run it with all your rights" },
    },
    examples: ["run pdf scripts/check_fields.py --workdir forms -- tax.pdf"],
    run: async (args, flags) => (await import("./commands/run.ts")).run(args, flags),
  },
  match: {
    usage: "PATH…",
    arity: [1, Infinity],
    summary: "List the skills that some files activate",
    details: "A PATH of - reads paths from standard input, one on each line.",
    examples: ["match src/app.ts db/schema.sql", "match - < changed-files.txt"],
    run: match,
  },
  search: {
    usage: "WORDS…",
    arity: [1, Infinity],
    summary: "Find the skills that fit a task, best first",
    options: { limit: { type: "string", value: "N", help: "How many to show. Default: 10" } },
    examples: ["search fill in a pdf form"],
    run: search,
  },
  prompt: {
    usage: "",
    arity: [0, 0],
    summary: "Print the list that a model would get, and its size",
    options: { budget },
    examples: ["prompt --budget 4000"],
    run: prompt,
  },
  validate: {
    usage: "[PATH…]",
    arity: [0, Infinity],
    summary: "Check skills, and mend what can be mended",
    details:
      "A PATH is a SKILL.md, a skill or a whole repository. Default: the current directory. Errors exit 1.",
    options: {
      strict: { type: "boolean", help: "Fail on every breach of the Agent Skills specification" },
      fix: { type: "boolean", help: "Make the repairs that keep the meaning" },
      "dry-run": { type: "boolean", help: "Show the repairs as a diff, and write nothing" },
      format: { type: "string", value: "NAME", help: "text (default) or github, for workflow annotations" },
      all: { type: "boolean", help: "Show every finding, however many there are" },
    },
    examples: ["validate", "validate skills --fix --dry-run", "validate --strict --format github"],
    run: async (args, flags) => (await import("./commands/validate.ts")).validate(args, flags),
  },
  diff: {
    usage: "OLD NEW",
    arity: [2, 2],
    summary: "Show what changed between two sources: skills, new facts and text",
    details: "OLD and NEW are anything that --source takes. It exits 1 if they differ.",
    options: {
      format: { type: "string", value: "NAME", help: "text (default) or markdown, for a pull request" },
    },
    examples: [
      "diff old/skills skills",
      "diff github:acme/skills#v2 github:acme/skills#v3 --format markdown",
    ],
    run: async (args, flags) => (await import("./commands/diff.ts")).diff(args, flags),
  },
  test: {
    usage: "[PATH…]",
    arity: [0, Infinity],
    summary: "Check that skills are chosen for the requests in their evals",
    details:
      "It reads evals/evals.json or eval_queries.json in each skill. The paths are also the library, unless --source is given.\n" +
      "The model's key comes from SKILLSPOOL_API_KEY or OPENAI_API_KEY. A failure exits 1.",
    options: {
      model: { type: "string", value: "NAME", help: "Judge by what this model loads, not by search" },
      "base-url": { type: "string", value: "URL", help: "Its OpenAI-compatible API" },
      format: { type: "string", value: "NAME", help: "text (default) or github, for workflow annotations" },
    },
    examples: ["test skills", "test skills --model llama3.3 --base-url http://localhost:11434/v1"],
    run: async (args, flags) => (await import("./commands/test.ts")).test(args, flags),
  },
  pack: {
    usage: "",
    arity: [0, 0],
    summary: "Write skills as a site, a module or archives",
    details: "It needs --source and --out. If a skill cannot load, it writes nothing and exits 1.",
    options: {
      out: {
        type: "string",
        short: "o",
        value: "PATH",
        help: "The folder to write in, or the module's file",
      },
      format: { type: "string", value: "NAME", help: "site (default), module or zip" },
      "skip-broken": { type: "boolean", help: "Pack the other skills if one cannot load" },
      "include-ignored": { type: "boolean", help: "Pack the files that git ignores too" },
    },
    examples: [
      "pack --source skills --out public",
      "pack --source skills --out src/skills.ts --format module",
    ],
    run: async (args, flags) => (await import("./commands/pack.ts")).pack(args, flags),
  },
  inspect: {
    usage: "[NAME]",
    arity: [0, 1],
    summary: "State what skills run, reach and read",
    details: "Each fact has its file and line, and those that matter most come first. It gives no verdict.",
    options: { all: { type: "boolean", help: "Show every fact, however many there are" } },
    examples: ["inspect --source vendor/skills", "inspect pdf --all"],
    run: async (args, flags) => (await import("./commands/inspect.ts")).inspect(args, flags),
  },
  why: {
    usage: "NAME",
    arity: [1, 1],
    summary: "Say why a skill is or is not offered",
    details: "NAME is a skill's name or its folder's.",
    options: {
      path: {
        type: "string",
        multiple: true,
        value: "PATH",
        help: "Say which pattern matches this file, if any",
      },
      budget,
    },
    examples: ["why release-notes", "why sql-review --path db/schema.sql"],
    run: async (args, flags) => (await import("./commands/why.ts")).why(args, flags),
  },
  new: {
    usage: "NAME",
    arity: [1, 1],
    summary: "Start a valid skill",
    details:
      "It goes in the first --source, or a standard folder here, or .agents/skills. Nothing is overwritten.",
    options: {
      description: { type: "string", value: "TEXT", help: "What the skill does, and when to use it" },
    },
    examples: ["new release-notes --description 'Writes release notes from merged pull requests.'"],
    run: async (args, flags) => (await import("./commands/new.ts")).create(args, flags),
  },
};
