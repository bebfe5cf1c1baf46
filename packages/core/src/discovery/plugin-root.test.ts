import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { posix, skillText, tree, write } from "../../../../test/tree.ts";
import { Skills } from "../index.ts";
import { skillTools, toolContent } from "../tools/index.ts";
import { localWorkspace, unsandboxed } from "../workspace/index.ts";

const SCRIPT = "$\u007bCLAUDE_PLUGIN_ROOT}/a.sh";
const skill = skillText("go", { body: `Run ${SCRIPT}.` });
const MANIFEST = ".claude-plugin/plugin.json";
const manifest = '{ "name": "kit" }';

test.runIf(posix)("a skill that is its plugin's root gets that root filled in", async () => {
  const root = tree({ "go/SKILL.md": skill, [`go/${MANIFEST}`]: manifest });
  const skills = new Skills({ sources: [root] });
  const workspace = localWorkspace(tree(), { runner: unsandboxed() });
  const load = skillTools(skills, { workspace }).find(({ name }) => name === "load_skill");
  expect(toolContent(await load.execute({ name: "go" })).text).toContain(
    `Run ${workspace.skillsFolder}/go/a.sh.`,
  );
  expect(await skills.invoke("go")).toContain(`Run ${root}/go/a.sh.`);
  expect(await skills.execute({ action: "list" })).toEqual({
    action: "list",
    skills: [{ name: "go", description: "Does go." }],
  });
});

test.each(["", "skills", "skills/go"])(
  "a skill below its plugin's root keeps the placeholder, in the source %j",
  async (source) => {
    const root = tree({ "skills/go/SKILL.md": skill, [MANIFEST]: manifest });
    expect(await new Skills({ sources: [join(root, source)] }).invoke("go")).toContain(SCRIPT);
  },
);

test("a manifest that comes or goes is noticed", async () => {
  const root = tree({ "go/SKILL.md": skill });
  const skills = new Skills({ sources: [root] });
  expect(await skills.invoke("go")).toContain(SCRIPT);
  write(root, { [`go/${MANIFEST}`]: manifest });
  expect(await skills.invoke("go")).not.toContain(SCRIPT);
  fs.rmSync(join(root, "go", MANIFEST));
  expect(await skills.invoke("go")).toContain(SCRIPT);
});
