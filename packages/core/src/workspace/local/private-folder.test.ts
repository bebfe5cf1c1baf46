import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasBubblewrap } from "../../../../../test/programs.ts";
import { posix, skillFiles, tree } from "../../../../../test/tree.ts";
import { localWorkspace } from "../index.ts";

const dist = (name) => JSON.stringify(new URL(`../../../dist/${name}.js`, import.meta.url).href);

// No command may run in these real folders: as root, one would change their owner.
describe.runIf(posix)("localWorkspace, before any command,", () => {
  test.each([
    ...[".", "..", "/", homedir(), tmpdir()],
    ..."/usr /usr/bin /usr/local/lib/x /usr/share/x /etc /etc/x /lib/x /boot/x /dev/shm /var/lib /var/log".split(
      " ",
    ),
  ])("refuses %s", (folder) => {
    expect(() => localWorkspace(folder)).toThrow(expect.objectContaining({ code: "unsafe-workdir" }));
  });

  test.each(
    "./work /usr/src/app/work /usr/local/app/work /var/lib/app /opt/app/work /dev/shm/work /library/work /etcetera".split(
      " ",
    ),
  )("accepts %s", (folder) => {
    expect(() => localWorkspace(folder)).not.toThrow();
  });
});

test.each(["main.mjs", "."])(
  "localWorkspace refuses the folder of an application that is started as %s",
  (entry) => {
    const app = tree({
      "package.json": '{ "main": "main.mjs" }',
      "main.mjs": `import { localWorkspace } from ${dist("workspace")}; localWorkspace(process.argv[2]);`,
    });
    const { stderr } = spawnSync(process.execPath, [join(app, entry), app], {
      cwd: tree(),
      encoding: "utf8",
    });
    expect(stderr).toContain("holds the application");
  },
);

test.runIf(hasBubblewrap("workdir as root") && process.getuid() === 0)(
  "as root, a script's workdir may be the current folder, unless the application lies in it",
  () => {
    const skills = tree({ ...skillFiles("kit"), "kit/a.sh": "echo ran" });
    const app = tree({
      "main.mjs": `import { Skills } from ${dist("index")};
        import { bubblewrap, runSkillScriptTool } from ${dist("scripts")};
        const tool = runSkillScriptTool(new Skills({ sources: [process.argv[2]] }), { runner: bubblewrap(), workdir: "." });
        console.log(await tool.execute({ name: "kit", path: "a.sh" }).then((run) => run.stdout, (error) => error.code));`,
    });
    const main = join(app, "main.mjs");
    const runIn = (cwd) =>
      spawnSync(process.execPath, [main, skills], { cwd, encoding: "utf8" }).stdout.trim();
    expect([runIn(tree()), runIn(app)]).toEqual(["ran", "unsafe-workdir"]);
    expect([app, main].map((path) => fs.statSync(path).uid)).toEqual([0, 0]);
  },
);
