import { execFileSync } from "node:child_process";
import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { EXAMPLE_SKILLS, PACKAGES, ROOT, read, sourcesOf } from "./repository.ts";
import { tree } from "./tree.ts";

const importsOf = (text) =>
  [...text.matchAll(/(?:from |import ?\(?|require\()"([^"]+)"/g)].map((match) => match[1]);

test.each(PACKAGES.slice(1))("%s imports core's public entries, and no other adapter", (name) => {
  const imports = sourcesOf(name).flatMap(([path, text]) =>
    importsOf(text).map((target) => ({ path, target })),
  );
  expect(imports.map(({ target }) => target)).toContain("@skillspool/core");
  const forbidden = imports.filter(({ path, target }) =>
    target.startsWith(".")
      ? posix.join("src", path, "..", target).startsWith("..")
      : /^(?:@skillspool\/(?!core(?:\/tools|\/authoring|\/scripts|\/workspace|\/remote|\/git|\/publishing|\/testing|\/adapter(?:\/command-line|\/serving)?)?$)|yaml$|picomatch$)/.test(
          target,
        ),
  );
  expect(forbidden).toEqual([]);
  const { dependencies } = JSON.parse(read("packages", name, "package.json"));
  expect(Object.keys(dependencies).filter((each) => each.startsWith("@skillspool/"))).toEqual([
    "@skillspool/core",
  ]);
});

/** Each folder of core may import only from itself and the rows above. */
const LAYERS = [
  ["errors", "model"],
  ["matching"],
  ["parse"],
  ["discovery"],
  ["sandbox", "search", "node", "edge"],
  ["sources"],
  ["skills"],
  ["prompt"],
  ["tools", "authoring"],
  ["workspace"],
  ["conversation"],
  ["publishing", "testing", "serving"],
];

test("core's imports run one way, and search knows only the model", () => {
  const layerOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));
  const edges = sourcesOf("core")
    .filter(([path]) => path.includes("/"))
    .flatMap(([path, text]) =>
      importsOf(text)
        .filter((target) => target.startsWith("."))
        .map((target) => ({
          path,
          from: path.split("/")[0],
          to: posix.join(path, "..", target).split("/")[0],
        })),
    )
    .filter(({ from, to }) => from !== to && to !== "late.ts");
  expect(edges.filter(({ from, to }) => layerOf(from) === -1 || layerOf(to) === -1)).toEqual([]);
  expect(edges.filter(({ from, to }) => layerOf(from) <= layerOf(to) && layerOf(to) > 0)).toEqual([]);
  expect(
    new Set(edges.filter(({ from }) => from === "errors" || from === "search").map(({ to }) => to)),
  ).toEqual(new Set(["model"]));
});

test("only the disk, and the features that need a machine, use Node", () => {
  const usesNode = sourcesOf("core").filter(([, text]) =>
    /"node:|\bBuffer\b|(?<!-)\bprocess\.[a-z]/.test(text),
  );
  const folders = usesNode.map(([path]) => /^(?:sources|workspace)\/[\w-]+|^\w+/.exec(path)[0]);
  expect(new Set(folders)).toEqual(
    new Set([
      "node",
      "sources/folder",
      "sources/git",
      "authoring",
      "publishing",
      "workspace/local",
      "workspace/scripts",
    ]),
  );
});

test("core never prints", () => {
  expect(sourcesOf("core").filter(([, text]) => /^(?! *\*).*(?:console\.|process\.std)/m.test(text))).toEqual(
    [],
  );
});

/** The third-party packages that a program loads, through `import` or `require`. */
function loadedBy(program) {
  const hooks = `import { writeSync } from "node:fs";
    export function load(url, context, next) { writeSync(1, url + "\\n"); return next(url, context); }`;
  const prelude = `import { createRequire, register } from "node:module";
    register(${JSON.stringify(pathToFileURL(join(tree({ "hooks.mjs": hooks }), "hooks.mjs")))});
    process.on("exit", () => console.log(Object.keys(createRequire(import.meta.url).cache).join("\\n")));`;
  const output = execFileSync(
    process.execPath,
    ["--input-type=module", "-e", prelude + program, EXAMPLE_SKILLS],
    {
      cwd: join(ROOT, "test"),
      encoding: "utf8",
    },
  );
  const found = output.replaceAll("\\", "/").matchAll(/.*(?:node_modules\/([^/\n]+)|dist\/(yaml)\.cjs)/g);
  return [...new Set([...found].map((match) => match[1] ?? match[2]))];
}

test("core's root loads no library to list and read, and yaml only for the full frontmatter", () => {
  const program = `const { Skills } = await import("@skillspool/core");
    const skill = await new Skills({ sources: [process.argv[1]] }).read("release-notes");`;
  expect(loadedBy(program)).toEqual([]);
  expect(loadedBy(`${program} skill.frontmatter;`)).toEqual(["yaml"]);
});

test("loading a skill parses YAML only if its header states what it needs", () => {
  const program = (extra) => `const { Skills, embedded } = await import("@skillspool/core");
    const files = { "a/SKILL.md": "---\\nname: a\\ndescription: It requires care.\\n${extra}\\n---\\n" };
    await new Skills({ sources: [embedded(files)] }).invoke("a");`;
  expect(loadedBy(program("license: MIT"))).not.toContain("yaml");
  expect(loadedBy(program("compatibility: git"))).toContain("yaml");
});

test("the middleware's root loads zod, and no framework", () => {
  expect(loadedBy('await import("@skillspool/middleware");')).toEqual(["zod"]);
});

test.each(["workerd", "edge-light", "browser"])(
  "core, its tools and remote entries and the middleware bundle for %s",
  (condition) => {
    const entries = [
      "core",
      "core/tools",
      "core/remote",
      "core/workspace",
      "middleware",
      "middleware/ai-sdk",
    ];
    const { outputFiles, warnings } = buildSync({
      stdin: {
        contents: entries.map((entry) => `export * from "@skillspool/${entry}";`).join(""),
        resolveDir: join(ROOT, "test"),
      },
      bundle: true,
      write: false,
      minify: true,
      platform: "neutral",
      mainFields: ["module", "main"],
      conditions: [condition],
    });
    expect(warnings).toEqual([]);
    expect(
      outputFiles[0].text.match(/.{0,40}(?:["'`]node:|getBuiltinModule|\bsetImmediate\b).{0,40}/g),
    ).toBeNull();
  },
);
