import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hasBubblewrap } from "../../../../../test/programs.ts";
import { posix, tree } from "../../../../../test/tree.ts";
import { bubblewrap, localWorkspace, unsandboxed } from "../index.ts";

const runners = [
  ...(posix ? [unsandboxed] : []),
  ...(hasBubblewrap("swapped workspaces") ? [bubblewrap] : []),
];

test.for(runners)(
  "a folder that has become a symlink is refused, and its target is untouched (%$)",
  async (runner) => {
    const [folder, outside] = [tree(), tree({ "inner/secret": "SECRET" })];
    const open = (path) => localWorkspace(join(folder, path), { runner: runner() });
    const [outer, dangling, ...inner] = [".", "gone", "sub", "sub/inner", "sub/new"].map(open);
    const limits = { timeout: 30_000, maxBytes: 1000 };
    await outer.run(`ln -s ${outside} sub; ln -s ${outside}/gone gone`, limits);
    for (const workspace of inner)
      await expect(workspace.run("cat secret", limits)).rejects.toMatchObject({ code: "unsafe-workdir" });
    await expect(dangling.run("true", limits)).rejects.toThrow(dangling.folder);
    expect(fs.readdirSync(outside, { recursive: true })).toEqual(["inner", "inner/secret"]);
    expect(fs.statSync(join(outside, "inner/secret")).uid).toBe(process.getuid());
  },
);
