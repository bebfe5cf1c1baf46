import { accessSync, constants, readdirSync, statSync } from "node:fs";
import { basename, delimiter, dirname, extname, join, resolve } from "node:path";
import { excerpt, SkillError } from "../../errors/errors.ts";
import type { FileContent } from "../../model/skill-source.ts";
import { decode } from "../../model/utf8.ts";
import { disk } from "../disk.ts";
import { fs } from "../fs.ts";
import { nodeHooks } from "./node-hooks.ts";

/** A program and its options, by file extension. */
export type Interpreters = Readonly<Record<string, readonly string[]>>;

/** What goes before a script's path, and what that must be able to read. */
export interface Interpreter {
  command: string[];
  readable: string[];
}

export const SYSTEM_FOLDERS: readonly string[] = ["/usr/local/bin", "/usr/bin", "/bin", "/opt/homebrew/bin"];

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
 * @param path - The script's, in the skill's `folder`.
 */
export function interpreterFor(
  folder: string,
  path: string,
  given: Interpreters,
  env: Record<string, string>,
): Interpreter {
  const extension = extname(path).toLowerCase();
  const [named, ...options] = firstLineOf(join(folder, path));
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

  const isOwnNode = program === "node" && /^node(?:js|\.exe)?$/.test(basename(process.execPath));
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
    command: [found, ...own, ...(hooks?.command ?? []), "--"],
    readable: [found, ...sharedLibraries(found), ...(hooks?.readable ?? [])],
  };
}

/** The system's folders come before this process's PATH, whose shims and environments a sandbox would not hold. */
export function findProgram(name: string, path?: string): string | undefined {
  const folders = [path, ...SYSTEM_FOLDERS, process.env.PATH].flatMap((each) => each?.split(delimiter) ?? []);
  const file = process.platform === "win32" && !extname(name) ? `${name}.exe` : name;
  const places =
    name === basename(name)
      ? folders.filter((folder) => /^[/\\]|^\w:/.test(folder)).map((folder) => join(folder, file))
      : [resolve(file)];
  return places.find((place) => {
    try {
      accessSync(place, constants.X_OK);
      return statSync(place).isFile();
    } catch {
      return false;
    }
  });
}

/** `#!/usr/bin/env -S perl -w` gives `perl` and `-w`. */
function firstLineOf(file: string): string[] {
  const { bytes = new Uint8Array() } = (disk.read(file, 256) as FileContent | undefined) ?? {};
  const [program = "", ...words] = /^#!\s*(\S.*)/.exec(decode(bytes))?.[1]?.trim().split(/\s+/) ?? [];
  if (basename(program) !== "env") return program === "" ? [] : [basename(program), ...words];
  const [named, ...options] = words.slice(
    Math.max(
      0,
      words.findIndex((word) => !/^-|=/.test(word)),
    ),
  );
  return named === undefined ? [] : [basename(named), ...options];
}

/** Conda builds Node as a small program with its libraries beside it. */
function sharedLibraries(node: string): string[] {
  const folder = join(dirname(node), "..", "lib");
  const isApart = !SYSTEM_FOLDERS.includes(dirname(node)) && fs.existsSync(folder);
  return isApart && readdirSync(folder).some((name) => name.startsWith("libnode.")) ? [folder] : [];
}
