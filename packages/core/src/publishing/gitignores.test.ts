import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import { has } from "../../../../test/programs.ts";
import { posix, skillText, tree, write } from "../../../../test/tree.ts";
import { embedded, Skills } from "../index.ts";
import { packSkills } from "./index.ts";

const empty = (folder, ...paths) => Object.fromEntries(paths.map((path) => [`${folder}/${path}`, ""]));
const skillIn = (folder) => ({
  [`${folder}/SKILL.md`]: skillText("a"),
  ...empty(folder, "notes.md", "token.json"),
});

/** The assets that are packed for the skill `a`, and the paths that the report names. */
async function pack(source, options = {}) {
  const out = join(tree(), "skills.mjs");
  const { diagnostics } = await packSkills(new Skills({ sources: [source] }), {
    out,
    format: "module",
    ...options,
  });
  const packed = new Skills({ sources: [(await import(pathToFileURL(out).href)).default] });
  return {
    assets: (await packed.listAssets("a")).filter((path) => !path.endsWith(".gitignore")),
    named: diagnostics.flatMap(({ message }) => /^.*(?= is left out)/.exec(message) ?? []),
  };
}

test.each([
  ["the skill's own file, outside a repository", { "s/a/.gitignore": "token.json", ".gitignore": "*.md" }],
  ["the repository's root", { ".git/HEAD": "", ".gitignore": "/s/a/token.json" }],
  [
    "a worktree's root, and not above it",
    { ".git/HEAD": "", ".gitignore": "*.md", "s/.git": "gitdir: x", "s/.gitignore": "*.json" },
  ],
  ["a file with a BOM and CRLF", { "s/a/.gitignore": "\ufefftoken.json\r\nother\r\n" }],
  ["a file in UTF-16", { "s/a/.gitignore": Buffer.from("\ufefftoken.json\r\n", "utf16le") }],
  ["a skill around the skill", { "s/SKILL.md": skillText("outer"), "s/.gitignore": "token.json" }],
  ["a file that also ignores the skill's folder", { ".git/HEAD": "", ".gitignore": "s/a/\ns/**\n*.json" }],
  ["a file that also ignores everything", { ".git/HEAD": "", ".gitignore": "*.json\n*" }],
  ["a file that lists what to keep", { ".git/HEAD": "", ".gitignore": "*\n!*/\n!*.md" }],
])("rules come from %s", async (_, files) => {
  const source = join(tree({ ...skillIn("s/a"), ...files }), "s");
  expect(await pack(source)).toEqual({ assets: ["notes.md"], named: ["token.json"] });
  expect(await pack(source, { includeIgnored: true })).toEqual({
    assets: ["notes.md", "token.json"],
    named: [],
  });
});

test("rules hold in a source that is not on disk, and an ignored folder is named once and passes no limit", async () => {
  const files = { ...skillIn("a"), ...empty("a/out", "1", "2", "3"), "a/.gitignore": "out/\ntoken.json" };
  const limited = new Skills({ sources: [embedded(files)], limits: { bundleFiles: 2 } });
  expect(await pack(limited)).toEqual({ assets: ["notes.md"], named: ["out/", "token.json"] });
});

test.runIf(posix)(
  "a symlink does not bring an ignored file back, and a linked skill has its repository's rules",
  async () => {
    const root = tree(
      {
        ...skillIn("repo/a"),
        "repo/a/out/x": "",
        "repo/.git/HEAD": "",
        "repo/.gitignore": "token.json\nout/",
      },
      { "s/a": "../repo/a", "repo/a/alias": "token.json", "repo/a/built": "out" },
    );
    expect(await pack(join(root, "s"))).toEqual({
      assets: ["notes.md"],
      named: ["alias", "built/x", "out/", "token.json"],
    });
  },
);

test.runIf(has("git --version", ".gitignore rules"))("it ignores what git ignores", async () => {
  const paths = ["", "out/", "out/in/", "in/", "in/out/"].flatMap((folder) =>
    ["x.log", "x.md", "Y.LOG", "#y", "a b"].map((name) => folder + name),
  );
  const root = tree({ "s/a/SKILL.md": skillText("a"), ...empty("s/a", ...paths) });
  const env = { PATH: process.env.PATH, HOME: tree(), GIT_CONFIG_NOSYSTEM: "1" };
  execFileSync("git", ["init", "--quiet"], { cwd: root, env });
  const patterns =
    `*.log x.* /x.md out out/ /out in/ in/* out/** **/in **/out/*.md in/**/x.log s/a/out /s/*/in/x.md a/out/
    s/a/** [xy].md ?.LOG #y \\#y a?b x.md/`.split(/\s+/);
  const rule = fc.tuple(
    fc.constantFrom("", "", "!"),
    fc.constantFrom(...patterns),
    fc.constantFrom("", " ", "\r"),
  );
  const file = fc
    .array(rule, { maxLength: 4 })
    .map((rules) => rules.map((each) => `${each.join("")}\n`).join(""));
  const places = ["", "s/", "s/a/", "s/a/out/", "s/a/in/"];
  await fc.assert(
    fc.asyncProperty(fc.array(file, { minLength: 5, maxLength: 5 }), async (texts) => {
      write(root, Object.fromEntries(places.map((place, at) => [`${place}.gitignore`, texts[at]])));
      const { stdout } = spawnSync("git", ["check-ignore", ...paths], {
        cwd: join(root, "s/a"),
        env,
        encoding: "utf8",
      });
      const ignored = stdout.split("\n");
      expect((await pack(join(root, "s"))).assets).toEqual(
        paths.filter((path) => !ignored.includes(path)).sort(),
      );
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("a skill in an ignored folder of another is left out, and a top-level one is packed with a warning", async () => {
  const root = tree({
    ".git/HEAD": "",
    ".gitignore": "top/",
    "a/.gitignore": "out/",
    "a/out/broken/SKILL.md": "",
    ...Object.fromEntries(
      ["a", "a/out/gen", "top", "top/inner"].map((path) => [
        `${path}/SKILL.md`,
        skillText(path.split("/").pop()),
      ]),
    ),
  });
  const run = (options) => packSkills(new Skills({ sources: [root] }), { out: tree(), ...options });
  const { packed, diagnostics } = await run({});
  expect(packed).toEqual(["a", "inner", "top"]);
  expect(diagnostics.map(({ message }) => message.split(",")[0])).toEqual([
    "the skill broken is left out",
    "the skill gen is left out",
    "top is packed",
  ]);
  expect((await run({ includeIgnored: true, skipBroken: true })).packed).toContain("gen");
});

test.runIf(has("git --version", ".git/info/exclude"))(
  "info/exclude counts, in a worktree too, and a .gitignore overrides it",
  async () => {
    const root = tree();
    const env = { PATH: process.env.PATH, HOME: tree(), GIT_CONFIG_NOSYSTEM: "1" };
    const git = (command) => execFileSync("git", command.split(" "), { cwd: root, env, stdio: "ignore" });
    git("init main");
    git("-C main -c user.name=a -c user.email=a@example.com commit --allow-empty -m first");
    git("-C main worktree add ../second");
    write(root, { "main/.git/info/exclude": "/a/token.json\nnotes.md" });
    for (const folder of ["main", "second"]) {
      write(root, { ...skillIn(`${folder}/a`), [`${folder}/.gitignore`]: "!notes.md" });
      expect(await pack(join(root, folder))).toEqual({ assets: ["notes.md"], named: ["token.json"] });
    }
  },
);
