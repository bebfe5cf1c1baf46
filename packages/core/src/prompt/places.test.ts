import { expect, test } from "vitest";
import { skillText } from "../../../../test/tree.ts";
import { embedded, Skills } from "../index.ts";
import { placeholderFiller } from "./arguments.ts";
import { bodyFor } from "./places.ts";

const ROOT = "$\u007bCLAUDE_PLUGIN_ROOT}";
const body = `${ROOT}/a.sh $CLAUDE_PLUGIN_ROOT ${ROOT}/skills/go/b ${ROOT}/skills/other`;

test.each([
  [true, "/copy/a.sh /copy /copy/b /copy/skills/other"],
  [undefined, `${ROOT}/a.sh $CLAUDE_PLUGIN_ROOT /copy/b ${ROOT}/skills/other`],
])(
  "fills in a plugin's root only where it leads to the skill (isPluginRoot: %s)",
  async (isPluginRoot, expected) => {
    const skills = new Skills({ sources: [embedded({ "go/SKILL.md": skillText("go", { body }) })] });
    const skill = { ...(await skills.read("go")), isPluginRoot };
    expect(bodyFor(skill, "/copy", { copy: async () => "/copy" }).trim()).toBe(expected);
    expect(placeholderFiller(skill, "/copy", "")(body).text).toBe(expected);
  },
);
