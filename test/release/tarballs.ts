import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { PACKAGES, ROOT } from "../repository.ts";
import { tree } from "../tree.ts";
import { scratchFolder, sh } from "./shell.ts";

/** Packs the packages for a file's tests. `install` gives a new project with some of them, and others from npm. */
export function packedTarballs() {
  const folder = scratchFolder();
  beforeAll(() => {
    for (const name of PACKAGES)
      sh(join(ROOT, "packages", name), "npx", "-y", "pnpm@12.31.0", "pack", "--pack-destination", folder);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  const tarball = (name) =>
    join(
      folder,
      readdirSync(folder).find((file) => file.startsWith(`skillspool-${name}-`)),
    );
  function install(names, ...others) {
    const project = tree({ "package.json": '{ "type": "module" }' });
    sh(project, "npm", "install", "--no-audit", ...names.map(tarball), ...others);
    return project;
  }
  return { tarball, install };
}
