import { childPath, type SkillSource, type SourceEntry } from "./skill-source.ts";

/**
 * A source that holds its files in memory, for skills that are bundled with an app.
 *
 * @param files - Contents by relative path, such as `{ "pdf/SKILL.md": "---\nname: pdf\n…" }`. They are copied.
 */
export function embedded(files: Record<string, string | Uint8Array>): SkillSource {
  const contents = new Map<string, Uint8Array>();
  const folders = new Map<string, Map<string, SourceEntry>>([["", new Map()]]);

  for (const [given, content] of Object.entries(files)) {
    const names = given.split(/[/\\]/).filter((name) => name !== "" && name !== ".");
    if (names.length === 0 || names.includes("..")) {
      throw new TypeError(`embedded path "${given}" must name a file, without "..".`);
    }
    if (typeof content !== "string" && !(content instanceof Uint8Array)) {
      throw new TypeError(`embedded file "${given}" must be a string or a Uint8Array.`);
    }
    let path = "";
    for (const [index, name] of names.entries()) {
      const kind = index === names.length - 1 ? "file" : "folder";
      const entries = folders.get(path) ?? new Map<string, SourceEntry>();
      if (entries.has(name) && (kind === "file" || entries.get(name)?.kind === "file")) {
        throw new TypeError(`embedded path "${given}" clashes with another path. Give each file once.`);
      }
      folders.set(path, entries.set(name, { name, kind }));
      path = childPath(path, name);
    }
    contents.set(
      path,
      typeof content === "string" ? new TextEncoder().encode(content) : new Uint8Array(content),
    );
  }

  return {
    location: "embedded:",
    list: (folder) => folders.get(folder)?.values() ?? [],
    stat(path) {
      const bytes = contents.get(path);
      return bytes && { size: bytes.length, version: 0 };
    },
    read(path, length) {
      const bytes = contents.get(path);
      if (!bytes) throw new Error(`no such file: ${path}`);
      return { bytes: bytes.subarray(0, length), size: bytes.length, version: 0 };
    },
  };
}
