import { delimiter, dirname, join } from "node:path";
import type { ScriptJob } from "../../model/script.ts";
import { type Interpreters, interpreterFor, SYSTEM_FOLDERS } from "./interpreter.ts";
import { homeFolder, scratchFolder } from "./places.ts";

/** What a job is made from. `path` is the script's, in the skill. */
export interface JobParts extends Pick<ScriptJob, "workdir" | "skillFolder" | "originalFolder" | "env"> {
  path: string;
  args: readonly string[];
  interpreters: Interpreters;
  sources: readonly string[];
}

/** Chooses the interpreter and the environment. */
export function toJob({ path, args, interpreters, sources, env, ...places }: JobParts): ScriptJob {
  const { skillFolder } = places;
  const { command, readable } = interpreterFor(skillFolder, path, interpreters, env);
  // A script that starts `python` or `node` must get the ones that scripts themselves get.
  const programs = [command, ...Object.values(interpreters), [process.execPath]].map(([program = ""]) =>
    dirname(program),
  );
  const folders = [
    ...programs.filter((folder) => folder !== "." && !SYSTEM_FOLDERS.includes(folder)),
    ...SYSTEM_FOLDERS,
  ];
  return {
    ...places,
    command: [...command, join(skillFolder, path), ...args],
    env: {
      PATH: [...new Set(folders)].join(delimiter),
      LANG: "C.UTF-8",
      CLAUDE_SKILL_DIR: skillFolder,
      PYTHONDONTWRITEBYTECODE: "1",
      // What a script printed before its time ran out must not be lost in a buffer.
      PYTHONUNBUFFERED: "1",
      ...env,
      // Some scripts are written to be run as modules, and import `scripts.util`.
      PYTHONPATH: [env.PYTHONPATH, skillFolder].filter(Boolean).join(delimiter),
    },
    readable: [skillFolder, ...readable],
    hidden: [homeFolder(), scratchFolder(), ...sources],
  };
}
