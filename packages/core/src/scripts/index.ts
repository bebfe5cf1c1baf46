/**
 * Runs a skill's scripts, in a sandbox.
 *
 * @module @skillspool/core/scripts
 */
export type { IsolatedCommand, ScriptJob, ScriptResult, ScriptRunner } from "../model/script.ts";
export { type BubblewrapOptions, bubblewrap } from "../node/scripts/bubblewrap.ts";
export {
  runSkillScriptTool,
  type ScriptCall,
  type ScriptInput,
  type ScriptOptions,
} from "./run-skill-script.ts";
export { unsandboxed } from "./unsandboxed.ts";
