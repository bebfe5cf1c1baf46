import type { BaseSkills } from "./base-skills.ts";
import { LiveSkills, type LiveSkillsOptions, type Sources } from "./live-skills.ts";

/** The compiler checks that this has every option of `LiveSkills`. */
const LIVE_OPTIONS: Record<keyof LiveSkillsOptions, true> = {
  nodes: true,
  tools: true,
  budget: true,
  pin: true,
  locate: true,
  suggest: true,
  commands: true,
  memory: true,
  onEvent: true,
  workspace: true,
  workspaceTools: true,
  approve: true,
  timeout: true,
};

/** Returns the middleware for an adapter's first argument: that argument itself, or a new `LiveSkills` over it. */
export function toBaseSkills(given: Sources | BaseSkills, options: LiveSkillsOptions): BaseSkills {
  if (!isBaseSkills(given)) return new LiveSkills(given, options);
  const unusable = Object.entries(options)
    .filter(([name, value]) => Object.hasOwn(LIVE_OPTIONS, name) && value !== undefined)
    .map(([name]) => name);
  if (unusable.length > 0) {
    throw new TypeError(
      `an adapter cannot set ${unusable.join(", ")} on middleware that is already made. ` +
        "Move that to new LiveSkills(sources, options), or give the adapter the sources themselves.",
    );
  }
  return given;
}

function isBaseSkills(given: Sources | BaseSkills): given is BaseSkills {
  return typeof Object(given).serves === "function";
}
