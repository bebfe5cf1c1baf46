import type { WalkOptions } from "../discovery/walk.ts";
import { folderProvider } from "../node/folder-source.ts";
import { CustomTree, isSkillSource } from "../sources/custom-tree.ts";
import { isPacked, packedSource } from "../sources/packed.ts";
import type { Provider, PublishedSource } from "../sources/provider.ts";
import { TreeProvider } from "../sources/tree-provider.ts";
import { Store } from "./store.ts";

export function openStore(source: unknown, options: WalkOptions): Store {
  return new Store(providerFor(isPacked(source) ? packedSource(source) : source, options), options.limits);
}

function providerFor(source: unknown, options: WalkOptions): Provider {
  if (typeof source === "string" || source instanceof URL) return folderProvider(source, options);
  if (isSkillSource(source)) return new TreeProvider(new CustomTree(source, options.limits), options);
  if (typeof Object(source).openProvider === "function")
    return (source as PublishedSource).openProvider(options);
  throw new TypeError(
    "a source must be a path, a file: URL, a Skills, a mount such as { source, prefix }, or a SkillSource: " +
      "an object with location, read, and either files or both list and stat.",
  );
}
