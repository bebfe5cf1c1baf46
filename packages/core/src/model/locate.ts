import type { Awaitable } from "./pace.ts";

/**
 * Replaces the file paths that a model sees, for servers that must hide theirs, or whose model works in a sandbox. It
 * receives a skill's name and a path in the skill's folder, which is empty for the folder itself.
 *
 * @example
 * ```ts
 * const locate: Locate = (name, path) => `/mnt/skills/${name}/${path}`;
 * ```
 */
export type Locate = (name: string, path: string) => Awaitable<string>;
