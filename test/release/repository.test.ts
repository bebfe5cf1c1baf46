import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { EXAMPLE_SKILLS, PACKAGES, ROOT } from "../repository.ts";
import { tree, write } from "../tree.ts";
import { initialize, sh } from "./shell.ts";

// Both tests see what is committed, not the working tree.

test("installing from git gives both commands", () => {
  const folder = tree({ "package.json": "{}" });
  sh(folder, "npm", "install", "--no-audit", `git+file://${ROOT}`);
  expect(sh(folder, "node_modules/.bin/skillspool", "search", "changelog", "-s", EXAMPLE_SKILLS)).toContain(
    "release-notes\t",
  );
  expect(initialize(folder, `node_modules/.bin/skillspool-mcp --source '${EXAMPLE_SKILLS}'`)).toContain(
    "- release-notes: ",
  );
});

test("changeset version moves the four packages together, and writes their changelogs", () => {
  const copy = tree();
  sh(copy, "git", "clone", "--quiet", ROOT, ".");
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  write(copy, { ".changeset/trial.md": '---\n"@skillspool/cli": patch\n---\n\nA trial change.\n' });
  const inPackage = (name, file) => readFileSync(join(copy, "packages", name, file), "utf8");
  const versions = () => [
    ...new Set(PACKAGES.map((name) => JSON.parse(inPackage(name, "package.json")).version)),
  ];
  const before = versions();

  sh(copy, "changeset", "version");
  expect(versions()).toHaveLength(1);
  expect(versions()).not.toEqual(before);
  for (const name of PACKAGES) expect(inPackage(name, "CHANGELOG.md")).toContain(`## ${versions()}`);
  expect(inPackage("cli", "CHANGELOG.md")).toContain("A trial change.");
});
