import { spawnSync } from "node:child_process";

/** Whether a program that some tests need works here. If not, it says what is skipped; in `.ci/run` that is a failure. */
export function has(command, skipped) {
  const [program, ...args] = command.split(" ");
  if (spawnSync(program, args).status === 0) return true;
  if (process.env.SKILLSPOOL_ALL_TESTS) throw new Error(`${program} is needed for the tests of ${skipped}.`);
  process.stderr.write(
    `Skipped, since ${program} is missing or does not work here: the tests of ${skipped}.\n`,
  );
  return false;
}

export const hasBubblewrap = (skipped) => has("bwrap --unshare-all --ro-bind / / --proc /proc true", skipped);
