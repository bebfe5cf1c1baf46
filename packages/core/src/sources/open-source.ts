import type { WalkOptions } from "../discovery/walk.ts";
import { CustomSource } from "./custom/custom-source.ts";
import { CustomTree, isSkillSource } from "./custom/custom-tree.ts";
import { isPacked, packedSource } from "./custom/packed.ts";
import { FolderSource } from "./folder/folder-source.ts";
import type { PublishedSource, Source } from "./source.ts";

/** Turns what a user gave as a source into a `Source`. It reads nothing yet. */
export function openSource(given: unknown, options: WalkOptions): Source {
  if (typeof given === "string" || given instanceof URL) return new FolderSource(given, options);
  const custom = isPacked(given) ? packedSource(given) : given;
  if (isSkillSource(custom)) return new CustomSource(() => new CustomTree(custom, options.limits), options);
  if (typeof Object(given).openSource === "function") return (given as PublishedSource).openSource(options);
  throw new TypeError(
    "a source must be a path, a file: URL, a Skills, a mount such as { source, prefix }, or a SkillSource: " +
      "an object with location, read, and either files or both list and stat.",
  );
}

/** Checks that sources were given as a list, and drops repeats. */
export function sourceList<T>(sources: Iterable<T>): T[] {
  if (typeof sources === "object" && sources !== null && Symbol.iterator in sources)
    return [...new Set(sources)];
  throw new TypeError('give the sources as a list, such as ["./skills"].');
}
