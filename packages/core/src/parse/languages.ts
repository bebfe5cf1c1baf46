import { lastName } from "../model/paths.ts";
import { decode } from "../model/utf8.ts";

/** Each language's extensions, the first of which stands for all, and the programs that its `#!` lines name. */
export const LANGUAGES = [
  { extensions: [".py"], program: "python3", named: /^python[\d.]*$/ },
  { extensions: [".sh", ".bash"], program: "bash", named: /^(?:ba)?sh$/ },
  { extensions: [".js", ".mjs", ".cjs"], program: "node", named: /^node(?:js)?$/ },
  { extensions: [".ts", ".mts", ".cts"], program: "node", named: /^(?:tsx|ts-node|bun|deno)$/ },
];

/** How a compiled program starts, and the system that runs it. */
export const COMPILED = [
  { magic: /^7f454c46/, platform: "linux", system: "Linux" },
  { magic: /^(?:cffaedfe|cafebabe)/, platform: "darwin", system: "macOS" },
  { magic: /^4d5a..00/, platform: "win32", system: "Windows" },
];

/** `#!/usr/bin/env -S perl -w` gives `perl` and `-w`. */
export function firstLineOf(bytes: Uint8Array): string[] {
  const [program = "", ...words] =
    /^#!\s*(\S.*)/
      .exec(decode(bytes.subarray(0, 256)))?.[1]
      ?.trim()
      .split(/\s+/) ?? [];
  if (lastName(program) !== "env") return program === "" ? [] : [lastName(program), ...words];
  const [named, ...options] = words.slice(
    Math.max(
      0,
      words.findIndex((word) => !/^-|=/.test(word)),
    ),
  );
  return named === undefined ? [] : [lastName(named), ...options];
}
