/**
 * Runs a skill's scripts, in a sandbox.
 *
 * @module @skillspool/core/scripts
 */

export type { ScriptResult } from "../../model/workspace.ts";
export { type BubblewrapOptions, bubblewrap } from "../local/bubblewrap.ts";
export type { IsolatedCommand, ScriptJob, ScriptRunner } from "../local/runner.ts";
export { unsandboxed } from "../local/unsandboxed.ts";
export {
  runSkillScriptTool,
  type ScriptCall,
  type ScriptInput,
  type ScriptOptions,
} from "./run-skill-script.ts";
