/**
 * Where a model carries a skill out: a sandbox with a shell and files.
 *
 * @module @skillspool/core/workspace
 */
export { type BubblewrapOptions, bubblewrap } from "./local/bubblewrap.ts";
export { type LocalWorkspaceOptions, localWorkspace, localWorkspaces } from "./local/local-workspace.ts";
export type { ProcessLimits } from "./local/runner.ts";
export { type SandboxRuntimeOptions, sandboxRuntime } from "./local/sandbox-runtime.ts";
export { unsandboxed } from "./local/unsandboxed.ts";
export * from "./portable.ts";
