import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { EXAMPLE_SKILLS, PACKAGES, ROOT } from "../repository.ts";
import { tree, write } from "../tree.ts";
import { initialize, sh } from "./shell.ts";
import { packedTarballs } from "./tarballs.ts";

const { tarball, install } = packedTarballs();
const SOURCES = `{ sources: [${JSON.stringify(EXAMPLE_SKILLS)}] }`;

/** Uses everything that core loads late. */
const CORE_JOB = `
  const skills = new Skills(${SOURCES});
  const seen = [
    (await skills.read("deploy")).frontmatter.name,
    (await skills.search("locking"))[0].name,
    (await skills.matchSkills(["a/migrations/b.sql"])).length,
    (await new Skills({ ...${SOURCES}, include: ["d?ploy"] }).list()).length,
    (await skills.readAsset("release-notes", "assets/flow.svg")).mediaType,
    await skills.read("deplo").catch((error) => error.message),
  ];
  console.log(seen.join());`;
const CORE_RESULT = "deploy,sql-migrations,2,1,image/svg+xml,skill not found: deplo. Did you mean deploy?\n";
const MIDDLEWARE_JOB = `console.log(await new LiveSkills(new Skills(${SOURCES})).systemText({ request: { messages: [] } }));`;

test.each(PACKAGES)("%s passes publint and arethetypeswrong, and holds only what it needs", (name) => {
  sh(ROOT, "publint", "run", tarball(name), "--strict");
  if (name !== "cli") sh(ROOT, "attw", tarball(name), "--profile", "esm-only");
  const files = sh(ROOT, "tar", "-tzf", tarball(name)).trim().split("\n");
  const loose = files.filter(
    (file) => !/^package\/(?:dist|dist\/edge|bin|lazy)\/[\w-]+\.(?:c?js|d\.c?ts)$/.test(file),
  );
  expect(loose.sort()).toEqual(["package/LICENSE", "package/README.md", "package/package.json"]);
});

test("core works alone", () => {
  const folder = write(install(["core"]), {
    "app.js": `import { Skills } from "@skillspool/core"; ${CORE_JOB}`,
  });
  expect(sh(folder, "node", "app.js")).toBe(CORE_RESULT);
});

test("the middleware works with no framework: imported, required, and bundled as either format", () => {
  const job = `(async () => { ${CORE_JOB} ${MIDDLEWARE_JOB} })();`;
  const folder = write(install(["core", "middleware"]), {
    "app.js": `import { Skills } from "@skillspool/core"; import { LiveSkills } from "@skillspool/middleware"; ${job}`,
    "app.cjs": `const { Skills } = require("@skillspool/core"), { LiveSkills } = require("@skillspool/middleware"); ${job}`,
  });
  expect(
    readdirSync(join(folder, "node_modules")).filter((name) => /^(?:ai|@?langchain|@openai)$/.test(name)),
  ).toEqual([]);
  const bundles = tree();
  const options = { entryPoints: [join(folder, "app.js")], bundle: true, platform: "node" };
  buildSync({ ...options, format: "esm", outfile: join(bundles, "app.mjs") });
  buildSync({ ...options, format: "cjs", outfile: join(bundles, "app.cjs") });

  for (const app of [
    join(folder, "app.js"),
    join(folder, "app.cjs"),
    join(bundles, "app.mjs"),
    join(bundles, "app.cjs"),
  ]) {
    expect(sh(bundles, "node", app)).toContain(`${CORE_RESULT}You have skills`);
  }
});

test("the AI SDK adapter's types fit version 6 too", () => {
  const folder = write(install(["core", "middleware"], "ai@6.0.347", "@types/node@20"), {
    "app.ts": `import { Skills } from "@skillspool/core";
      import { LiveSkills } from "@skillspool/middleware";
      import { aiSdkSkills } from "@skillspool/middleware/ai-sdk";
      import { generateText, wrapLanguageModel } from "ai";
      import { MockLanguageModelV3 } from "ai/test";
      const { middleware, tools } = aiSdkSkills(new LiveSkills(new Skills({ sources: [] })));
      generateText({ model: wrapLanguageModel({ model: new MockLanguageModelV3(), middleware }), tools, prompt: "" });`,
  });
  expect(sh(folder, "tsc", "--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "app.ts")).toBe(
    "",
  );
});

test("a project on an older LangChain can install the middleware", () => {
  const folder = write(install(["core", "middleware"], "@langchain/core@0.3.80"), {
    "app.js": `import { Skills } from "@skillspool/core"; import { LiveSkills } from "@skillspool/middleware"; ${MIDDLEWARE_JOB}`,
  });
  expect(sh(folder, "node", "app.js")).toContain("You have skills");
});

test("the CLI works", () => {
  const folder = install(["core", "cli"]);
  expect(sh(folder, "node_modules/.bin/skillspool", "list", "-s", EXAMPLE_SKILLS)).toContain(
    "release-notes\t",
  );
  expect(sh(folder, "node_modules/.bin/skillspool", "validate", EXAMPLE_SKILLS)).toContain("no problems");
});

test("the MCP server works", () => {
  const answer = initialize(
    install(["core", "mcp"]),
    `node_modules/.bin/skillspool-mcp --source '${EXAMPLE_SKILLS}'`,
  );
  expect(answer).toContain("- release-notes: ");
});
