import type { SourceEntry } from "../sources/skill-source.ts";
import type { Task } from "../tasks/task.ts";
import { isSkillFileName, marksDisposable } from "./skipped-folders.ts";

/** What the walk needs to know of a folder's entries. */
export interface Contents {
  skillFile: SourceEntry | undefined;
  /** Its folders and links. */
  children: SourceEntry[];
  /** Whether it has the marks of a virtual environment or a cache. */
  disposable: boolean;
}

export const ENTRIES_PER_PAUSE = 1024;

/** Sums up a listing that is already in memory. */
export function summarize(entries: SourceEntry[], contents = emptyContents()): Contents {
  for (const entry of entries) {
    if (isSkillFileName(entry.name)) {
      // In code-unit order, SKILL.md comes before every other spelling.
      if (!contents.skillFile || entry.name < contents.skillFile.name) contents.skillFile = entry;
    } else if (entry.kind === "folder" || entry.kind === "link") contents.children.push(entry);
    else if (marksDisposable(entry.name)) contents.disposable = true;
  }
  return contents;
}

/** Sums up a listing that may be long in coming. */
export function* summarizeStream(entries: Iterable<SourceEntry>): Task<Contents> {
  const contents = emptyContents();
  const chunk: SourceEntry[] = [];
  for (const entry of entries) {
    if (chunk.push(entry) < ENTRIES_PER_PAUSE) continue;
    summarize(chunk.splice(0), contents);
    yield;
  }
  return summarize(chunk, contents);
}

function emptyContents(): Contents {
  return { skillFile: undefined, children: [], disposable: false };
}
