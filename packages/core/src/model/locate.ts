import type { Awaitable } from "./pace.ts";

/**
 * Replaces file paths in what a model gets, for servers that must not show theirs, or whose model works in a sandbox.
 * It gets a skill's name and a path in its folder, which is empty for the folder itself.
 */
export type Locate = (name: string, path: string) => Awaitable<string>;

/** A skill's folder, as a model is to see it. */
export async function folderOf(
  { name, rootPath }: { name: string; rootPath: string },
  locate: Locate | undefined,
): Promise<string> {
  return (await locate?.(name, "")) ?? rootPath;
}
