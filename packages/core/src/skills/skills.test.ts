import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { names, skillFiles, skillText, tree, write } from "../../../../test/tree.ts";
import { embedded, InvalidActionError, InvalidSourceError, SkillNotFoundError, Skills } from "../index.ts";

const FILES = {
  "rust/SKILL.md": skillText("rust", { extra: "globs: src/**/*.rs\nlicense: MIT" }),
  "rust/templates/request.json": '{"a":1}',
  "tone/SKILL.md": skillText("tone", { extra: "always_apply: true" }),
  "plain/SKILL.md": skillText("plain"),
};
const open = (options) => new Skills({ sources: [tree(FILES)], ...options });
const info = (name) => ({ name, description: `Does ${name}.` });

/** A source that counts its scans, and can hold one up. */
function counting(files) {
  const inner = embedded(files);
  const source = { ...inner, scans: 0, gate: undefined };
  source.list = async (folder) => {
    if (folder === "") source.scans++;
    await source.gate;
    return inner.list(folder);
  };
  return source;
}

test("execute dispatches on the action, and each wrapper gives its payload", async () => {
  const skills = open();
  const path = "templates/request.json";
  for (const [request, key, payload] of [
    [{ action: "list" }, "skills", await skills.list()],
    [{ action: "read", name: "rust" }, "skill", await skills.read("rust")],
    [{ action: "read_asset", name: "rust", path }, "asset", await skills.readAsset("rust", path)],
    [{ action: "match", paths: ["a"] }, "matched", await skills.matchSkills(["a"])],
    [{ action: "search", query: "rust" }, "results", await skills.search("rust")],
  ]) {
    expect(await skills.execute(request)).toEqual({ action: request.action, [key]: payload });
  }
});

test.each([
  undefined,
  { action: "delete" },
  { action: "read" },
  { action: "read", name: "" },
  { action: "read_asset", name: "rust" },
  { action: "match", paths: "a.rs" },
  { action: "search", query: " " },
  { action: "search", query: "a", limit: 0 },
])("%j is an invalid action", async (request) => {
  await expect(open().execute(request)).rejects.toThrow(InvalidActionError);
});

describe("list", () => {
  test("gives the name and description of every skill in every source, by code unit", async () => {
    const sources = [pathToFileURL(tree(skillFiles("b", "é"))), embedded(skillFiles("Z", "a"))];
    expect(await new Skills({ sources }).list()).toEqual(["Z", "a", "b", "é"].map(info));
  });

  test("is empty, not an error, when nothing is found or all is filtered", async () => {
    expect(await new Skills({ sources: [tree()] }).list()).toEqual([]);
    expect(await open({ ignore: ["*"] }).list()).toEqual([]);
  });

  test("rejects for any source that is missing, a file or unreadable", async () => {
    const root = tree(FILES);
    const failing = { ...embedded({}), list: () => Promise.reject(new Error("offline")) };
    for (const [source, reason, start] of [
      [join(root, "nope"), "missing", /^cannot canonicalize path: /],
      [join(root, "rust/SKILL.md"), "not-a-directory", /^not a directory: /],
      [failing, "unreadable", /^cannot read directory: embedded: \(the source failed\)/],
    ]) {
      const error = await new Skills({ sources: [root, source] }).list().catch((each) => each);
      expect(error).toBeInstanceOf(InvalidSourceError);
      expect(error).toMatchObject({ code: "invalid-source", reason, message: expect.stringMatching(start) });
    }
  });

  test("is sorted for a large library too", async () => {
    const all = Array.from({ length: 9000 }, (_, index) => `s${(index * 7919) % 9000}`);
    expect(names(await new Skills({ sources: [embedded(skillFiles(...all))] }).list())).toEqual(all.sort());
  });
});

describe("read", () => {
  test("gives the metadata, and the body without the frontmatter", async () => {
    const root = tree(FILES);
    expect(await new Skills({ sources: [root] }).read("rust")).toEqual({
      ...info("rust"),
      path: join(root, "rust", "SKILL.md"),
      rootPath: join(root, "rust"),
      content: FILES["rust/SKILL.md"],
      body: "Steps for rust.\n",
      frontmatter: { ...info("rust"), globs: "src/**/*.rs", license: "MIT" },
      globs: ["src/**/*.rs"],
      alwaysApply: false,
      modelInvocable: true,
      userInvocable: true,
    });
  });

  test("matches the name exactly, in NFC, and suggests close ones", async () => {
    await expect(open().read("Rust")).rejects.toThrow("skill not found: Rust. Did you mean rust?");
    expect((await new Skills({ sources: [embedded(skillFiles("café"))] }).read("cafe\u0301")).name).toBe(
      "café",
    );
  });

  test("does not serve from an old scan a skill that has since been hidden or removed", async () => {
    const root = tree(skillFiles("a", "b"));
    const skills = new Skills({ sources: [root] }).forModel({ maxAge: Infinity });
    await skills.list();
    write(root, { "a/SKILL.md": skillText("a", { extra: "disable-model-invocation: true" }) });
    await expect(skills.read("a")).rejects.toThrow(SkillNotFoundError);
    rmSync(join(root, "b"), { recursive: true });
    await expect(skills.read("b")).rejects.toThrow(SkillNotFoundError);
  });
});

describe("match", () => {
  test("takes always-apply skills and those whose globs hit, and gives no bodies", async () => {
    expect(await open().matchSkills(["src/bin/main.rs", "README.md"])).toEqual([info("rust"), info("tone")]);
    expect(await open().matchSkills(["README.md"])).toEqual([info("tone")]);
  });

  test("with no paths is empty, and touches no source", async () => {
    const source = counting(FILES);
    expect(await new Skills({ sources: [source] }).matchSkills([])).toEqual([]);
    expect(source.scans).toBe(0);
  });
});

test.each([{ ignore: ["rust", "tone"] }, { include: ["plain"] }])(
  "a skill that %j excludes is out of reach",
  async (filter) => {
    const skills = open(filter);
    expect(names(await skills.list())).toEqual(["plain"]);
    expect(await skills.matchSkills(["src/main.rs"])).toEqual([]);
    expect(await skills.search("rust")).toEqual([]);
    expect((await skills.snapshot()).excluded).toBe(2);
    for (const call of [
      () => skills.read("rust"),
      () => skills.listAssets("rust"),
      () => skills.readAsset("rust", "SKILL.md"),
    ]) {
      await expect(call()).rejects.toThrow(/^skill not found: rust\. List/);
    }
  },
);

test("a hidden skill keeps its name, so the copy that it shadows does not reach the model", async () => {
  const hidden = embedded({ "a/SKILL.md": skillText("a", { extra: "disable-model-invocation: true" }) });
  const skills = new Skills({ sources: [hidden, embedded(skillFiles("a"))] });
  expect([names(await skills.list()), await skills.forModel().list()]).toEqual([["a"], []]);
});

describe("scans", () => {
  test("are shared by concurrent calls and by views, and reused within maxAge", async () => {
    const source = counting(FILES);
    const skills = new Skills({ sources: [source] });
    await Promise.all([skills.list(), skills.read("rust"), skills.forModel().list()]);
    await skills.forModel({ maxAge: 60_000 }).list();
    expect(source.scans).toBe(1);
    await skills.list();
    expect(source.scans).toBe(2);
  });

  test("that began before a call do not answer it, and late calls share the next", async () => {
    const source = counting(FILES);
    const skills = new Skills({ sources: [source] });
    source.gate = new Promise((resolve) => setTimeout(resolve, 20));
    const first = skills.list();
    await new Promise(setImmediate);
    await Promise.all([first, skills.list(), skills.list(), skills.list()]);
    expect(source.scans).toBe(2);
  });

  test("that failed are not reused", async () => {
    const root = tree();
    const skills = new Skills({ sources: [join(root, "later")], maxAge: Infinity });
    await expect(skills.list()).rejects.toThrow(InvalidSourceError);
    write(root, { "later/a/SKILL.md": skillText("a") });
    expect(names(await skills.list())).toEqual(["a"]);
  });
});

test("wrong options are refused at once", () => {
  expect(() => new Skills({ sources: "./skills" })).toThrow("as a list");
  expect(() => new Skills({ sources: [""] })).toThrow("empty path");
  expect(() => new Skills({ sources: [], maxAge: -1 })).toThrow(RangeError);
  expect(() => new Skills({ sources: [], limits: { size: 1 } })).toThrow("unknown limit: size");
});
