import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import { buildSync } from "esbuild";
import ts from "typescript";
import { afterAll, beforeAll, expect, test } from "vitest";
import { has, hasBubblewrap } from "../programs.ts";
import { EXAMPLE_SKILLS, PACKAGES, ROOT, read, sourcesOf } from "../repository.ts";
import { answerTo } from "./model.ts";

const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
  ...PACKAGES.map((name) => `packages/${name}/README.md`),
];
const blocksOf = (language) =>
  PAGES.flatMap((page) =>
    [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n([\\s\\S]*?)^\`\`\``, "gm"))].map(
      ([, code], index) => ({
        name: `${page.replace(/\W/g, "-")}-${index + 1}`,
        code,
      }),
    ),
  );
const EXAMPLES = blocksOf("ts");
const folder = join(ROOT, "test", ".examples");

/** Stands in for the OpenAI and Anthropic APIs. */
const provider = createServer(async (request, response) => {
  const body = await json(request);
  const text = answerTo(body);
  // The model first calls a tool that does not exist, and goes on only if it is told so.
  const wasTold = JSON.stringify(body).includes("no tool called lode_skill");
  const [id, name, input] = ["1", wasTold ? "load_skill" : "lode_skill", { name: "release-notes" }];
  const calls = text
    ? undefined
    : [{ id, type: "function", function: { name, arguments: JSON.stringify(input) } }];
  const reply = request.url.includes("chat/completions")
    ? { choices: [{ message: { role: "assistant", content: text ?? null, tool_calls: calls } }] }
    : { role: "assistant", content: [text ? { type: "text", text } : { type: "tool_use", id, name, input }] };
  response.setHeader("content-type", "application/json").end(JSON.stringify(reply));
});

function node(...args) {
  const url = `http://127.0.0.1:${provider.address().port}`;
  const env = {
    ...process.env,
    OPENAI_BASE_URL: url,
    ANTHROPIC_BASE_URL: url,
    OPENAI_API_KEY: "-",
    ANTHROPIC_API_KEY: "-",
  };
  return promisify(execFile)(process.execPath, args, { cwd: folder, env });
}

beforeAll(async () => {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  cpSync(EXAMPLE_SKILLS, join(folder, "skills"), { recursive: true });
  cpSync(new URL("model.ts", import.meta.url), join(folder, "model.ts"));
  for (const { name, code } of EXAMPLES) writeFileSync(join(folder, `${name}.ts`), code);
  const compilerOptions = { noUnusedLocals: false, noUncheckedIndexedAccess: false };
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ extends: "../../tsconfig.base.json", compilerOptions, include: ["*.ts"] }),
  );
  buildSync({ absWorkingDir: folder, entryPoints: ["*.ts"], outdir: ".", format: "esm" });
  await once(provider.listen(0, "127.0.0.1"), "listening");
});
afterAll(() => {
  provider.close();
  rmSync(folder, { recursive: true, force: true });
});

test("the examples type-check, with each SDK's own types and no casts", async () => {
  expect(EXAMPLES.filter(({ code }) => / as [A-Za-z]/.test(code.replace(/\/\/.*/g, "")))).toEqual([]);
  const { stdout } = await node(createRequire(import.meta.url).resolve("typescript/bin/tsc")).catch(
    (error) => error,
  );
  expect(stdout).toBe("");
});

const sandboxed = hasBubblewrap("the manual's workspaces and scripts");
const NEEDS = [
  ["bubblewrap(", sandboxed],
  ["localWorkspace", sandboxed],
  ["sandbox-runtime", sandboxed && has("socat -V", "sandbox-runtime") && has("rg -V", "sandbox-runtime")],
];
const RUNNABLE = EXAMPLES.filter(({ code }) => NEEDS.every(([word, isMet]) => isMet || !code.includes(word)));

test.each(RUNNABLE)("$name runs, and prints what its // → comments say", async ({ name, code }) => {
  const { stdout } = await node(`${name}.js`);
  const expected = [...code.matchAll(/\/\/ → (.*)/g)].map((match) => match[1]);
  expect(expected).not.toEqual([]);
  for (const line of expected) expect(stdout).toContain(line);
});

const anchorsOf = (page) =>
  read(page)
    .match(/(?<=^#+ ).*/gm)
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );

test("JSON examples parse, and relative links lead somewhere", () => {
  for (const { code } of blocksOf("json")) expect(JSON.parse(code)).toBeTypeOf("object");
  for (const page of PAGES) {
    const prose = read(page).replace(/```[\s\S]*?```/g, "");
    const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)/g)].filter(([, path, anchor]) => {
      const target = path ? join(page, "..", path) : page;
      return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(
      broken.map(([link]) => link),
      page,
    ).toEqual([]);
  }
});

test("every code that the source can give is in the page of errors", () => {
  const source = PACKAGES.flatMap(sourcesOf)
    .map(([, text]) => text)
    .join("\n");
  const uses =
    /(?:code: |(?:Error|errorAt|report|super|fault|\bat)\(\s*(?:[^"\n]*(?:"error"|"warning"|,),?\s*)?)"([a-z]+(?:-[a-z0-9]+)+)"/g;
  const codes = new Set([...source.matchAll(uses)].map((match) => match[1]));
  expect(codes.size).toBeGreaterThan(30);
  expect([...codes].filter((code) => !read("docs/errors.md").includes(`\`${code}\``))).toEqual([]);
});

test("the page of exports has every public name, and no other", () => {
  const listed = new Map();
  for (const [, entry, cells] of read("docs/exports.md").matchAll(/^\| `([^`]+)`[^|]*\|(.*)/gm))
    listed.set(entry, [...(listed.get(entry) ?? []), ...cells.match(/\w+/g)].sort());

  const entries = PACKAGES.flatMap((name) =>
    Object.entries(JSON.parse(read("packages", name, "package.json")).exports ?? {})
      .filter(([path, { types }]) => types && !path.startsWith("./adapter"))
      .map(([path, { types }]) => [
        `@skillspool/${name}${path.slice(1)}`,
        join(ROOT, "packages", name, types),
      ]),
  );
  // Names need no imports to be resolved, which would take seconds.
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    { noResolve: true, noLib: true, types: [] },
  );
  const checker = program.getTypeChecker();
  const namesIn = (file) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .map(({ name }) => name)
      .sort();
  expect(listed).toEqual(new Map(entries.map(([entry, file]) => [entry, namesIn(file)])));
});
