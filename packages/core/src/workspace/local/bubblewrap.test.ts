import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { has, hasBubblewrap } from "../../../../../test/programs.ts";
import { tree } from "../../../../../test/tree.ts";

/** Starts a program as a subreaper: it inherits orphans, as the first process of a container does. */
const AS_SUBREAPER =
  "import ctypes, os, sys; ctypes.CDLL(None).prctl(36, 1); os.execv(sys.argv[1], sys.argv[1:])";

test.runIf(hasBubblewrap("zombies") && has("python3 --version", "zombies"))(
  "commands leave no zombie in a container without an init",
  () => {
    const program = `
    import { readFileSync } from "node:fs";
    import { localWorkspace } from "./dist/workspace.js";
    const workspace = localWorkspace(${JSON.stringify(tree({}))});
    for (const command of ["true", "sleep 60 &", "exit 3"]) await workspace.run(command, { timeout: 20000, maxBytes: 100 });
    const children = readFileSync("/proc/self/task/" + process.pid + "/children", "utf8");
    console.log(JSON.stringify(children));`;
    const args = ["-c", AS_SUBREAPER, process.execPath, "--input-type=module", "-e", program];
    const children = execFileSync("python3", args, {
      cwd: new URL("../../..", import.meta.url),
      encoding: "utf8",
    });
    expect(JSON.parse(children)).toBe("");
  },
);
