import { expect, test } from "vitest";
import { serveHttp } from "../../packages/mcp/test/connect.ts";
import { EXAMPLE_SKILLS } from "../repository.ts";
import { tree } from "../tree.ts";
import { sh } from "./shell.ts";

// The suite needs Node 22 or later, and a subfolder in the first skill that is listed.
test.each([
  "sep-2640-skills-enumeration",
  "sep-2640-skills-manifest",
  "sep-2640-skills-directory",
  "dns-rebinding-protection",
])("the MCP conformance scenario %s passes", async (scenario) => {
  const { url } = await serveHttp(["--source", EXAMPLE_SKILLS, "--include", "{release,sql}-*"]);
  const suite = "@modelcontextprotocol/conformance@0.2.0-alpha.12";
  const report = sh(tree(), "npx", "-y", suite, "server", "--url", url.href, "--scenario", scenario);
  expect(report).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
});
