import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tree } from "../../../../../test/tree.ts";
import { handOver } from "./unprivileged-user.ts";

const isLinuxRoot = process.platform === "linux" && process.getuid() === 0;

test.runIf(isLinuxRoot)("a hard link that is renamed over a file meanwhile stays root's", async () => {
  const [outside, folder] = [join(tree({ file: "" }), "file"), tree()];
  fs.linkSync(outside, join(folder, "linked"));
  const swap = `const fs = require("node:fs");
    console.log("started");
    for (;;) fs.writeFileSync("name", ""), fs.renameSync("linked", "name"), fs.renameSync("name", "linked");`;
  const swapper = spawn(process.execPath, ["-e", swap], { cwd: folder });
  try {
    await once(swapper.stdout, "data");
    for (let round = 0; round < 20_000; round++) await handOver(folder, { uid: 4321, gid: 4321 });
  } finally {
    swapper.kill();
    await once(swapper, "exit");
  }
  expect([fs.statSync(folder).uid, fs.statSync(outside).uid]).toEqual([4321, 0]);
});
