import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { names, skillFiles, skillText, tree, write } from "../../../../test/tree.ts";
import { embedded, InvalidActionError, InvalidSourceError, SkillNotFoundError, Skills } from "../index.ts";
import { resolveLimits } from "../model/limits.ts";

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
      () => skills.invoke("rust"),
      () => skills.copyTo("rust", tree()),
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

test("live() reuses a scan for 750 ms, unless the skills were given a maxAge", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  for (const [maxAge, expected] of [
    [undefined, [1, 1, 2]],
    [0, [1, 2, 3]],
    [1000, [1, 1, 1]],
  ]) {
    const source = counting(FILES);
    const skills = new Skills({ sources: [source], maxAge }).live();
    const scans = [];
    for (const wait of [0, 749, 1]) {
      vi.advanceTimersByTime(wait);
      await skills.list();
      scans.push(source.scans);
    }
    expect(scans).toEqual(expected);
  }
});

test("the default limits are those that the manual gives", () => {
  expect(resolveLimits()).toEqual({
    skillBytes: 2 * 2 ** 20,
    frontmatterBytes: 64 * 2 ** 10,
    assetBytes: 32 * 2 ** 20,
    bundleBytes: 64 * 2 ** 20,
    bundleFiles: 10_000,
    depth: 32,
    folders: 500_000,
    globLength: 8192,
    queryLength: 100_000,
    sourceTimeout: 30_000,
  });
});

test.each([
  ["skillBytes", FILES["rust/SKILL.md"].length, "file-too-large"],
  ["folders", 4, "too-many-folders"],
  ["globLength", "src/**/*.rs".length, "unusable-glob"],
])("a scan may reach limits.%s, and reports what passes it", async (option, most, code) => {
  expect(await open({ limits: { [option]: most } }).diagnostics()).toEqual([]);
  expect(await open({ limits: { [option]: most - 1 } }).diagnostics()).toMatchObject([
    { code, message: expect.stringContaining(`limits.${option}`) },
  ]);
});

const copy = (skills) => skills.copyTo("rust", tree());

test.each([
  ["assetBytes", 7, "asset-too-large", (skills) => skills.readAsset("rust", "templates/request.json")],
  ["queryLength", 4, "query-too-long", (skills) => skills.search("rust")],
  ["bundleFiles", 2, "bundle-too-large", copy],
  ["bundleBytes", FILES["rust/SKILL.md"].length + 7, "bundle-too-large", copy],
])("a call may reach limits.%s, and is refused past it", async (option, most, code, call) => {
  await call(open({ limits: { [option]: most } }));
  await expect(call(open({ limits: { [option]: most - 1 } }))).rejects.toMatchObject({
    name: "SkillLimitError",
    code,
    message: expect.stringContaining(`limits.${option}`),
  });
});

test.each([
  ["SkillNotFoundError", "skill-not-found", (skills) => skills.read("nope")],
  ["SkillNotFoundError", "asset-not-found", (skills) => skills.readAsset("rust", "nope")],
  ["SkillError", "unwritable", (skills) => skills.copyTo("rust", tree({ taken: "" }))],
  ["SkillError", "unwritable", (skills) => skills.copyTo("rust", join(tree({ file: "" }), "file"))],
])("a %s has the code %s (%#)", async (name, code, call) => {
  await expect(call(open())).rejects.toMatchObject({ name, code });
});

test.each([{ recursive: "false" }, { limits: 5 }])(
  "an option of the wrong type is refused: %o",
  (options) => {
    expect(() => new Skills({ sources: [], ...options })).toThrow(TypeError);
  },
);
