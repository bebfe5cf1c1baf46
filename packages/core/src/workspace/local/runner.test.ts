import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hasBubblewrap } from "../../../../../test/programs.ts";
import { tree } from "../../../../../test/tree.ts";
import { localWorkspace } from "../index.ts";

test.runIf(hasBubblewrap("swapped workspaces"))(
  "a folder that has become a symlink is not mounted",
  async () => {
    const [folder, outside] = [tree(), tree({ "inner/secret": "SECRET" })];
    const [outer, inner] = [localWorkspace(folder), localWorkspace(join(folder, "sub/inner"))];
    const limits = { timeout: 30_000, maxBytes: 1000 };
    await outer.run(`ln -s ${outside} sub`, limits);
    await expect(inner.run("cat secret", limits)).rejects.toMatchObject({ code: "unsafe-workdir" });
    expect(fs.statSync(join(outside, "inner/secret")).uid).toBe(process.getuid());
  },
);
