import type { FileContent, FileState, SkillSource, SourceEntry } from "../../model/skill-source.ts";
import { encode } from "../../model/utf8.ts";
import { FileList } from "./file-list.ts";

/** A source that answers at once, so `SkillCatalog` takes it too. */
export interface EmbeddedSource extends SkillSource {
  list(folder: string): Iterable<SourceEntry>;
  stat(path: string): FileState | undefined;
  read(path: string, length: number): FileContent | undefined;
}

/**
 * A source that holds its files in memory, for skills that are bundled with an app.
 *
 * @param files - Contents by relative path, such as `{ "pdf/SKILL.md": "---\nname: pdf\n…" }`. They are copied.
 * @example
 * ```ts
 * const skills = new Skills({ sources: [embedded({ "tone/SKILL.md": "---\nname: tone\ndescription: Sets the tone.\n---\nBe kind." })] });
 * ```
 */
export function embedded(files: Record<string, string | Uint8Array>): EmbeddedSource {
  const contents = new FileList<Uint8Array>();
  const entries = Object.entries(files).map(([given, content]) => {
    const names = given.split(/[/\\]/).filter((name) => name !== "" && name !== ".");
    if (names.length === 0 || names.includes("..")) {
      throw new TypeError(`embedded path "${given}" must name a file, without "..".`);
    }
    if (typeof content !== "string" && !(content instanceof Uint8Array)) {
      throw new TypeError(`embedded file "${given}" must be a string or a Uint8Array.`);
    }
    const path = names.join("/");
    if (contents.list(path) || names.some((_, index) => contents.get(names.slice(0, index + 1).join("/")))) {
      throw new TypeError(`embedded path "${given}" clashes with another path. Give each file once.`);
    }
    const bytes = typeof content === "string" ? encode(content) : new Uint8Array(content);
    contents.add(path, bytes);
    return [path, bytes] as const;
  });
  return memorySource("embedded:", entries, (bytes) => bytes);
}

/** A source of files that never change. `toBytes` is called for each when it is first wanted. */
export function memorySource<Content>(
  location: string,
  files: Iterable<readonly [path: string, content: Content]>,
  toBytes: (content: Content) => Uint8Array,
  version: string | number = 0,
): EmbeddedSource {
  const contents = new FileList<{ content: Content; bytes?: Uint8Array }>();
  for (const [path, content] of files) contents.add(path, { content });
  function read(path: string, length: number): FileContent | undefined {
    const file = contents.get(path);
    if (!file) return undefined;
    file.bytes ??= toBytes(file.content);
    return { bytes: file.bytes.subarray(0, length), size: file.bytes.length, version };
  }
  function stat(path: string): FileState | undefined {
    const file = read(path, 0);
    return file && { size: file.size, version };
  }
  return { location, list: (folder) => contents.list(folder)?.values() ?? [], stat, read };
}
