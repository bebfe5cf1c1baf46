import { join } from "node:path";
import { expect, test } from "vitest";
import { database } from "../../../test/source.ts";
import { codes, manySkills, names, skillFiles, skillText, tree, write } from "../../../test/tree.ts";
import { embedded, SkillNotFoundError, Skills, standardSources } from "../src/index.ts";

const listed = async (options) => names(await new Skills(options).list());

test("a prefix names a mount's skills in every answer, and an entry stays the same object", async () => {
  const root = tree({
    "a/SKILL.md": skillText("a", { extra: "globs: '*.ts'" }),
    "a/x.md": "X",
    ...skillFiles("b"),
  });
  const skills = new Skills({
    sources: [
      { source: root, prefix: "team" },
      { source: root, include: ["b"] },
    ],
  });
  const [, entry] = (await skills.snapshot()).skills;
  expect(names(await skills.list())).toEqual(["b", "team:a", "team:b"]);
  expect((await skills.read("team:a")).name).toBe("team:a");
  expect((await skills.readAsset("team:a", "x.md")).content).toBe("X");
  expect(names(await skills.matchSkills(["a.ts"]))).toEqual(["team:a"]);
  expect((await skills.search("team:b"))[0].name).toBe("team:b");
  await expect(skills.read("a")).rejects.toThrow(SkillNotFoundError);
  write(root, skillFiles("c"));
  expect((await skills.snapshot()).skills[1]).toBe(entry);
});

test("filters see a skill's name with each prefix and with none", async () => {
  const sources = [{ source: { source: embedded(skillFiles("a", "b")), prefix: "in" }, prefix: "out" }];
  for (const name of ["a", "in:a", "out:in:a"]) {
    expect(await listed({ sources, ignore: [name] })).toEqual(["out:in:b"]);
    expect(await listed({ sources, include: [name] })).toEqual(["out:in:a"]);
    expect(await listed({ sources, include: ["*", `!${name}`] })).toEqual(["out:in:b"]);
  }
});

test("a skill that its mount filters leaves its name to a later source", async () => {
  const [first, second] = [tree(skillFiles("a")), tree(skillFiles("a"))];
  const skills = new Skills({ sources: [{ source: first, ignore: ["a"] }, second] });
  expect([(await skills.read("a")).rootPath, await skills.diagnostics()]).toEqual([join(second, "a"), []]);
});

test("an optional folder may be missing, and is picked up when it appears", async () => {
  const root = tree({ file: "" });
  const skills = new Skills({
    sources: ["later", "file"].map((name) => ({ source: join(root, name), optional: true })),
  });
  expect([await skills.list(), codes(await skills.diagnostics())]).toEqual([[], ["invalid-source"]]);
  write(root, { "later/a/SKILL.md": skillText("a") });
  expect(names(await skills.list())).toEqual(["a"]);
});

test("the live standard sources are optional mounts", async () => {
  const root = tree();
  const skills = new Skills({ sources: standardSources({ cwd: root, home: root, live: true }) });
  expect(await skills.list()).toEqual([]);
  write(root, { ".claude/skills/a/SKILL.md": skillText("a") });
  expect(names(await skills.list())).toEqual(["a"]);
});

test("tenants read a shared library once, and each sees and ranks only what is its own or let through", async () => {
  const library = { ...manySkills(30), ...skillFiles("admin-wipe", "secret") };
  const source = database(library);
  const shared = new Skills({ sources: [source], ignore: ["secret"], maxAge: Infinity });
  for (const id of ["red", "green", "blue"]) {
    const own = skillFiles(id, "s0");
    const tenant = new Skills({ sources: [embedded(own), shared], ignore: ["admin-*"] });
    const alone = new Skills({ sources: [embedded({ ...manySkills(30), ...own })] });
    expect(await tenant.list()).toEqual(await alone.list());
    const query = "steps red green blue wipe secret s1";
    expect(await tenant.search(query)).toEqual(await alone.search(query));
  }
  // A header for each skill, and a body for each that a tenant can see.
  expect([source.scans, source.reads]).toEqual([1, 32 + 29]);
  expect(names(await shared.search("wipe"))).toEqual(["admin-wipe"]);
  const narrow = new Skills({ sources: [shared], include: ["s1", "s2"] });
  const alone = new Skills({ sources: [embedded(skillFiles("s1", "s2"))] });
  expect(await narrow.search("steps wipe")).toEqual(await alone.search("steps wipe"));
});

test("a Skills without a maxAge follows the one that it is a source of, and forModel holds", async () => {
  const source = database({
    ...skillFiles("a"),
    "b/SKILL.md": skillText("b", { extra: "disable-model-invocation: true" }),
  });
  const sources = [new Skills({ sources: [source] }).forModel()];
  expect(await listed({ sources })).toEqual(["a"]);
  await listed({ sources, maxAge: 60_000 });
  expect(source.scans).toBe(1);
  await listed({ sources });
  expect(source.scans).toBe(2);
});

test.each([
  { source: "a", prefix: "team:" },
  { source: "a", prefix: "" },
  { source: 5 },
  { location: "db", read() {} },
])("the source %j is refused at once", (source) =>
  expect(() => new Skills({ sources: [source] })).toThrow(TypeError),
);

test("the diagnostics name no skill that is ignored", async () => {
  const root = tree(
    { ...skillFiles("a", "admin-keys"), "admin-bad/SKILL.md": "" },
    { "admin-keys/lib": "../a" },
  );
  expect(await new Skills({ sources: [root] }).diagnostics()).toHaveLength(2);
  expect(await new Skills({ sources: [root], ignore: ["admin-*"] }).diagnostics()).toEqual([]);
});

test.each([
  [Infinity, 0, 1],
  [0, Infinity, 2],
])("a Skills with a maxAge of %d keeps it inside one with %d", async (own, outer, scans) => {
  const source = database(skillFiles("a"));
  const skills = new Skills({ sources: [new Skills({ sources: [source], maxAge: own })], maxAge: outer });
  await skills.list();
  await skills.list();
  expect(source.scans).toBe(scans);
});

test("a Skills keeps its own limits inside one that allows more", async () => {
  const inner = new Skills({
    sources: [tree({ ...skillFiles("a"), "a/x": "12" })],
    limits: { assetBytes: 1 },
  });
  await expect(new Skills({ sources: [inner] }).readAsset("a", "x")).rejects.toThrow("limits.assetBytes");
});
