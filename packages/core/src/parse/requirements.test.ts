import { expect, test } from "vitest";
import { requirementsOf } from "./requirements.ts";

const requires = { bins: ["gh", "jq"], anyBins: ["npm", "pnpm"], env: ["GH_TOKEN"], config: ["a.b"] };

test.each([
  { requires },
  { metadata: { requires } },
  { metadata: { openclaw: { requires }, clawdbot: { requires: { bins: ["old"] } } } },
  { metadata: { clawdbot: { requires } } },
  { metadata: { openclaw: JSON.stringify({ requires }) } },
  { metadata: JSON.stringify({ openclaw: { requires } }) },
  { requires, metadata: { requires: { bins: "gh, jq", env: "GH_TOKEN" } } },
])("reads %j", (frontmatter) => {
  expect(requirementsOf(frontmatter)).toEqual({
    programs: ["gh", "jq", "npm or pnpm"],
    variables: ["GH_TOKEN"],
  });
});

test.each([
  {},
  { requires: { mcp: ["search"] } },
  { requires: ["other-skill"], metadata: null },
  { requires: "a good mood", metadata: { requires: { bins: [1, null, {}, " "], env: {} } } },
])("finds nothing in %j", (frontmatter) => {
  expect(requirementsOf(frontmatter)).toEqual({ programs: [], variables: [] });
});
