import { basename, delimiter, extname, join } from "node:path";
import { excerpt, SkillError } from "../../errors/errors.ts";
import { decode } from "../../model/utf8.ts";
import { COMPILED, firstLineOf, LANGUAGES } from "../../parse/languages.ts";
import { isNode, withLibraries } from "../local/environments.ts";
import { findProgram, isExecutable } from "../local/programs.ts";
import { nodeHooks } from "./node-hooks.ts";

/** A program and its options, by file extension. */
export type Interpreters = Readonly<Record<string, readonly string[]>>;

/** What goes before a script's path, and what that must be able to read. */
export interface Interpreter {
  command: string[];
  readable: string[];
  /** The runtime on the script's `#!` line, if it is not installed and Node stands in for it. */
  absentRuntime?: string | undefined;
}

/** Node warns when it finds out by itself that a `.js` file is an ES module. */
const QUIET_DETECTION = "--disable-warning=MODULE_TYPELESS_PACKAGE_JSON";

/**
 * Chooses by the extension or, for one that is unknown, by the `#!` line. A compiled program needs no interpreter.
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
  if (!chosen && isCompiled(path, bytes)) return { command: [], readable: [] };
  const runtime = !chosen && (named === "bun" || named === "deno") ? named : undefined;
  // Only the script's own PATH counts, since the sandbox holds no other.
  const installed =
    runtime &&
    env.PATH?.split(delimiter)
      .map((bin) => join(bin, runtime))
      .find(isExecutable);
  if (installed) return { command: [installed, ...options], readable: [] };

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
      "Install it on the system or in one of the environments, or name another program in interpreters.";
    throw new SkillError("no-interpreter", message);
  }
  if (language?.program !== "node" || !/^node/.test(basename(found)))
    return { command: [found, ...own, ...fromLine], readable: [] };

  const compiles = !chosen && language.extensions[0] === ".ts";
  const needsHooks = compiles || (!chosen && env.NODE_PATH) || decode(bytes).includes("import.meta");
  const hooks = needsHooks ? nodeHooks(join(folder, path), compiles) : undefined;
  return {
    // Without the `--`, Node would take an `--env-file` among the script's arguments for its own.
    command: [found, ...own, ...(isOwnNode ? [QUIET_DETECTION] : []), ...(hooks?.command ?? []), "--"],
    readable: [...withLibraries(found), ...(hooks?.readable ?? [])],
    absentRuntime: runtime,
  };
}

/** Whether a file is a compiled program. It throws for one that was built for another system. */
function isCompiled(path: string, bytes: Uint8Array): boolean {
  const start = Buffer.from(bytes.subarray(0, 4)).toString("hex");
  const format = COMPILED.find(({ magic }) => magic.test(start));
  if (!format || format.platform === process.platform) return format !== undefined;
  const message = `${excerpt(path)} is compiled for ${format.system}, so it cannot run here. Use a build for this system.`;
  throw new SkillError("no-interpreter", message);
}
