import type { FileContent, FileState, SkillSource, SourceEntry } from "../model/skill-source.ts";
import { encode } from "../model/utf8.ts";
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
 */
export function embedded(files: Record<string, string | Uint8Array>): EmbeddedSource {
  const contents = new FileList<Uint8Array>();
  for (const [given, content] of Object.entries(files)) {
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
    contents.add(path, typeof content === "string" ? encode(content) : new Uint8Array(content));
  }

  return {
    location: "embedded:",
    list: (folder) => contents.list(folder)?.values() ?? [],
    stat(path) {
      const bytes = contents.get(path);
      return bytes && { size: bytes.length, version: 0 };
    },
    read(path, length) {
      const bytes = contents.get(path);
      return bytes && { bytes: bytes.subarray(0, length), size: bytes.length, version: 0 };
    },
  };
}
