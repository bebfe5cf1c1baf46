import type { SourceEntry } from "../../model/skill-source.ts";

/** Whether a name from a custom source can be put in a path without leading somewhere else. */
export function isPlainName(name: unknown): boolean {
  return typeof name === "string" && !/^\.{0,2}$|[/\\\0]/.test(name);
}

/** Files by their paths, such as `pdf/SKILL.md`, and the folders that those imply. The root is `""`. */
export class FileList<File> {
  readonly #files = new Map<string, File>();
  readonly #folders = new Map<string, SourceEntry[]>([["", []]]);

  add(path: string, file: File): void {
    if (!this.#files.has(path)) this.#addEntries(path);
    this.#files.set(path, file);
  }

  get(path: string): File | undefined {
    return this.#files.get(path);
  }

  list(folder: string): readonly SourceEntry[] | undefined {
    return this.#folders.get(folder);
  }

  /** Adds a file to its folder, and each folder that is new to the one above it. */
  #addEntries(path: string): void {
    for (let rest = path; ; ) {
      const slash = rest.lastIndexOf("/");
      const entry: SourceEntry = { name: rest.slice(slash + 1), kind: rest === path ? "file" : "folder" };
      rest = rest.slice(0, Math.max(0, slash));
      const siblings = this.#folders.get(rest);
      siblings?.push(entry);
      if (siblings) return;
      this.#folders.set(rest, [entry]);
    }
  }
}
