import { mkdirSync, renameSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { codes, names, skillFiles, skillText, tree, write } from "../../../../test/tree.ts";
import { Skills, standardSources } from "../index.ts";

const open = (root, options) => new Skills({ sources: [root], ...options });
const at = (folder) => ({ [`${folder}/SKILL.md`]: skillText(folder.split("/").at(-1)) });

test("virtual environments and caches are skipped by name or by their marks, but a skill called venv is not", async () => {
  const root = tree({
    ...at("venv/lib/a"),
    ...at("env/lib/b"),
    "env/pyvenv.cfg": "",
    ...at("target/c"),
    "target/CACHEDIR.TAG": "",
    ...at("__pycache__/d"),
    ...at(".git/e"),
    ...at("python/venv"),
  });
  expect(names(await open(root).list())).toEqual(["venv"]);
});

test("SKILL.md wins over other spellings in its folder", async () => {
  const root = tree({ "a/skill.md": skillText("lower"), "a/SKILL.md": skillText("upper") });
  expect(names(await open(root).list())).toEqual(["upper"]);
});

test("without recursion, the search ends at the immediate subfolders", async () => {
  const root = tree({ ...at("a"), ...at("a/b"), ...at("group/c") });
  expect(names(await open(root, { recursive: false }).list())).toEqual(["a"]);
});

test("a name goes to the first source, then the shallower, then path order; each loser gets a warning", async () => {
  const same = skillText("x");
  const first = tree({ "z/deep/x/SKILL.md": same, "b-c/x/SKILL.md": same, "b/x/SKILL.md": same });
  const skills = new Skills({ sources: [first, tree({ "x/SKILL.md": same })] });
  const winner = join(first, "b", "x", "SKILL.md");
  expect((await skills.read("x")).path).toBe(winner);
  const warning = { severity: "warning", code: "shadowed", message: expect.stringContaining(winner) };
  expect(await skills.diagnostics()).toMatchObject([warning, warning, warning]);
});

describe("links", () => {
  test("one real file is one skill, in its real folder, across sources too", async () => {
    const root = tree(at("store/x"), {
      "store/a": "x",
      "claude/x": "../store/x",
      "claude/y/SKILL.md": "../../store/x/SKILL.md",
    });
    const skills = new Skills({ sources: [join(root, "claude"), join(root, "store"), join(root, "store")] });
    expect((await skills.read("x")).rootPath).toBe(join(root, "store", "x"));
    expect(await skills.diagnostics()).toEqual([]);
  });

  test("among a skill's assets a broken link is no problem, and one that leaves the skill is a warning", async () => {
    const root = tree(
      { ...at("s/a"), ...at("other/b") },
      { "s/a/gone": "nowhere", "s/a/docs/out": "../../../other" },
    );
    const skills = open(join(root, "s"));
    expect(names(await skills.list())).toEqual(["a"]);
    expect(await skills.diagnostics()).toMatchObject([{ severity: "warning", code: "link-outside-skill" }]);
  });
});

test("a SKILL.md that is a folder is reported", async () => {
  expect(codes(await open(tree({ "a/SKILL.md/x": "" })).diagnostics())).toEqual(["not-a-file"]);
});

test("a passed limit is a diagnostic that names its option, and the other skills load", async () => {
  const root = tree({ ...at("a"), ...at("b/c/d") });
  for (const [option, value] of Object.entries({ depth: 2, folders: 3 })) {
    const skills = open(root, { limits: { [option]: value } });
    expect(names(await skills.list())).toEqual(["a"]);
    expect(await skills.diagnostics()).toMatchObject([
      { message: expect.stringContaining(`limits.${option}`) },
    ]);
  }
});

describe("a rescan", () => {
  test("gives the same snapshot until something changes, and keeps the entries of unchanged files", async () => {
    const root = tree({ ...skillFiles("a", "b"), "broken/SKILL.md": "" }, { gone: "nowhere" });
    const skills = open(root);
    const first = await skills.snapshot();
    expect(await skills.snapshot()).toBe(first);
    write(root, { "b/SKILL.md": skillText("b", { body: "New." }) });
    const second = await skills.snapshot();
    expect(second).not.toBe(first);
    expect(second.skills[0]).toBe(first.skills[0]);
    rmSync(join(root, "a"), { recursive: true });
    expect(names(await skills.list())).toEqual(["b"]);
  });

  test("sees an edit that keeps the size and the modification time", async () => {
    const root = tree(skillFiles("a"));
    const path = join(root, "a/SKILL.md");
    const { mtime } = statSync(path);
    const skills = open(root);
    for (let round = 100; round < 200; round++) {
      write(root, { "a/SKILL.md": skillText("a", { description: `Round ${round}` }) });
      utimesSync(path, mtime, mtime);
      expect((await skills.list())[0].description).toBe(`Round ${round}`);
    }
  });

  test("follows a folder that is renamed", async () => {
    const root = tree({ "old/SKILL.md": "---\ndescription: D.\n---\n" });
    const skills = open(root);
    expect(names(await skills.list())).toEqual(["old"]);
    renameSync(join(root, "old"), join(root, "new"));
    expect(names(await skills.list())).toEqual(["new"]);
    expect(await skills.diagnostics()).toMatchObject([{ severity: "warning", code: "no-name" }]);
  });
});

test("standardSources gives those that exist, from cwd up to the git root, then home", () => {
  const folders = [
    "repo/app/.github",
    "repo/app/.claude",
    "repo/.agents",
    "home/.codex",
    ".cursor",
    "plain/.gemini",
  ];
  const root = tree({ "repo/.git": "", "repo/.cursor/skills": "a file", "plain/sub/x": "" });
  for (const folder of folders) mkdirSync(join(root, folder, "skills"), { recursive: true });
  const from = (cwd) => standardSources({ cwd: join(root, cwd), home: join(root, "home") });
  const full = (...each) => each.map((folder) => join(root, folder, "skills"));
  expect(from("repo/app")).toEqual(
    full("repo/app/.claude", "repo/app/.github", "repo/.agents", "home/.codex"),
  );
  expect(from("plain/sub")).toEqual(full("home/.codex"));
  expect(from("home")).toEqual(full("home/.codex"));
});

test("dependencies, virtual environments and caches are skipped by their names alone", async () => {
  const folders = [".pnpm-store", ".venv", "site-packages", ".tox", ".nox", ".cache", ".turbo"];
  const files = [...folders, ".mypy_cache", ".pytest_cache", ".ruff_cache"].map((name) => at(`${name}/x`));
  expect(names(await open(tree(Object.assign(at("a"), ...files))).list())).toEqual(["a"]);
});

test.each(["references", "assets", "scripts", "templates", "examples", "tests", "fixtures"])(
  "%s holds only assets directly inside a skill, and skills anywhere else",
  async (folder) => {
    const root = tree({
      ...at("a"),
      ...at(`a/${folder}/b`),
      ...at(`a/more/${folder}/c`),
      ...at(`${folder}/d`),
    });
    expect(names(await open(root).list())).toEqual(["a", "c", "d"]);
  },
);
