import { basename, extname, join } from "node:path";
import { excerpt, SkillError } from "../../errors/errors.ts";
import { decode } from "../../model/utf8.ts";
import { isNode, withLibraries } from "../local/environments.ts";
import { findProgram } from "../local/programs.ts";
import { nodeHooks } from "./node-hooks.ts";

/** A program and its options, by file extension. */
export type Interpreters = Readonly<Record<string, readonly string[]>>;

/** What goes before a script's path, and what that must be able to read. */
export interface Interpreter {
  command: string[];
  readable: string[];
}

/** Node warns when it finds out by itself that a `.js` file is an ES module. */
const QUIET_DETECTION = "--disable-warning=MODULE_TYPELESS_PACKAGE_JSON";

/** Each language's extensions, the first of which stands for all, and the programs that its `#!` lines name. */
const LANGUAGES = [
  { extensions: [".py"], program: "python3", named: /^python[\d.]*$/ },
  { extensions: [".sh", ".bash"], program: "bash", named: /^(?:ba)?sh$/ },
  { extensions: [".js", ".mjs", ".cjs"], program: "node", named: /^node(?:js)?$/ },
  { extensions: [".ts", ".mts", ".cts"], program: "node", named: /^(?:tsx|ts-node)$/ },
];

/**
 * Chooses by the extension or, for one that is unknown, by the `#!` line.
 *
 * @param script - Its `path` is in the `folder` of its skill's copy.
 */
export function interpreterFor(
  { folder, path, bytes }: { folder: string; path: string; bytes: Uint8Array },
  given: Interpreters,
  env: Record<string, string>,
): Interpreter {
  const extension = extname(path).toLowerCase();
  const [named, ...options] = firstLineOf(bytes);
  const language =
    LANGUAGES.find(({ extensions }) => extensions.includes(extension)) ??
    LANGUAGES.find((each) => each.named.test(named ?? ""));
  const chosen = given[extension] ?? given[language?.extensions[0] ?? ""];
  const [program = language?.program ?? named, ...own] = chosen ?? [];
  if (program === undefined) {
    const message = `${excerpt(path)} is not a script: it has no #! line, and its name does not end in .py, .sh, .js or .ts.`;
    throw new SkillError("no-interpreter", message);
  }
  // As in `#!/bin/bash -e`. Those of another program, as in `#!/usr/bin/env -S uv run`, would mean nothing.
  const fromLine = (language ? language.named.test(named ?? "") && language.program !== "node" : !chosen)
    ? options
    : [];

  const isOwnNode = program === "node" && isNode();
  const found = isOwnNode ? process.execPath : findProgram(program, env.PATH);
  if (found === undefined) {
    const message =
      `${excerpt(path)} needs ${excerpt(program)}, which is not installed. ` +
      `Install it, or name another program in interpreters: { "${extension}": ["/path/to/it"] }.`;
    throw new SkillError("no-interpreter", message);
  }
  if (language?.program !== "node" || !/^node/.test(basename(found)))
    return { command: [found, ...own, ...fromLine], readable: [] };

  const isTypeScript = language.extensions[0] === ".ts";
  const hooks =
    !chosen && (isTypeScript || env.NODE_PATH) ? nodeHooks(join(folder, path), isTypeScript) : undefined;
  return {
    // Without the `--`, Node would take an `--env-file` among the script's arguments for its own.
    command: [found, ...own, ...(isOwnNode ? [QUIET_DETECTION] : []), ...(hooks?.command ?? []), "--"],
    readable: [...withLibraries(found), ...(hooks?.readable ?? [])],
  };
}

/** `#!/usr/bin/env -S perl -w` gives `perl` and `-w`. */
function firstLineOf(bytes: Uint8Array): string[] {
  const [program = "", ...words] =
    /^#!\s*(\S.*)/
      .exec(decode(bytes.subarray(0, 256)))?.[1]
      ?.trim()
      .split(/\s+/) ?? [];
  if (basename(program) !== "env") return program === "" ? [] : [basename(program), ...words];
  const [named, ...options] = words.slice(
    Math.max(
      0,
      words.findIndex((word) => !/^-|=/.test(word)),
    ),
  );
  return named === undefined ? [] : [basename(named), ...options];
}
