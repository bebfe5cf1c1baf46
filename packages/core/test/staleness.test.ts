import fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, describe, expect, test, vi } from "vitest";
import { database } from "../../../test/source.ts";
import { manySkills, names, posix, skillFiles, skillText, tree, write } from "../../../test/tree.ts";
import { InvalidSourceError, SkillNotFoundError, Skills } from "../src/index.ts";
import { Store } from "../src/skills/store.ts";
import { loadSkillTool } from "../src/tools/index.ts";

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe("with no maxAge, a call by name", () => {
  test("reuses a recent scan, so that a loop over all skills scans once", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const source = database({ ...manySkills(30), "s1/a.md": "A" });
    const skills = new Skills({ sources: [source] });
    for (const { name } of await skills.list())
      await Promise.all([skills.read(name), skills.listAssets(name)]);
    await Promise.all([skills.readAsset("s1", "a.md"), skills.invoke("s1"), skills.copyTo("s1", tree())]);
    expect(source.scans).toBe(1);
    vi.advanceTimersByTime(1000);
    await skills.read("s1");
    await skills.withMaxAge(0).read("s1");
    await skills.list();
    expect(source.scans).toBe(4);
  });

  const hidden = skillText("a", { extra: "disable-model-invocation: true" });
  test.each([
    ["its header", { "kit/skills/a/SKILL.md": hidden }],
    ["a new policy", { "kit/skills/a/agents/openai.yaml": "policy:\n  allow_implicit_invocation: false\n" }],
    ["its plugin's manifest", { "kit/.claude-plugin/plugin.json": '{ "name": "banned" }' }],
    ["a new manifest of its own", { "kit/skills/a/.codex-plugin/plugin.json": '{ "name": "banned" }' }],
  ])("sees at once that %s withdraws the skill", async (_, edit) => {
    const root = tree({ "kit/.claude-plugin/plugin.json": '{ "name": "kit" }' });
    write(join(root, "kit/skills"), { ...skillFiles("a"), "a/notes.md": "Notes" });
    await sleep(25);
    const skills = new Skills({ sources: [root], ignore: ["banned:*"] }).forModel();
    await skills.readAsset("a", "notes.md");
    write(root, edit);
    await expect(skills.readAsset("a", "notes.md")).rejects.toThrow(SkillNotFoundError);
  });

  test("finds a skill that was just saved, also through a tool, unless a maxAge was given", async () => {
    const root = tree(skillFiles("a"));
    const [plain, live, given] = [undefined, undefined, 60_000].map(
      (maxAge) => new Skills({ sources: [root], maxAge }),
    );
    const load = loadSkillTool(live.live());
    for (const name of ["b", "c", "d"]) {
      await Promise.all([plain.list(), live.list(), given.list()]);
      write(root, skillFiles(name));
      expect([(await plain.read(name)).name, (await load.execute({ name })).name]).toEqual([name, name]);
    }
    await expect(given.live().read("b")).rejects.toThrow(SkillNotFoundError);
  });

  test("that is not found shares its rescan, and waits for its turn", async () => {
    const source = database(skillFiles("a"));
    const skills = new Skills({ sources: [source] });
    await skills.list();
    vi.useFakeTimers({ toFake: ["Date", "setTimeout"] });
    await Promise.allSettled(Array.from({ length: 50 }, (_, index) => skills.read(`no${index}`)));
    expect(source.scans).toBe(2);
    source.content = skillFiles("a", "b");
    const heldBack = skills.read("b");
    await vi.advanceTimersByTimeAsync(50);
    expect(source.scans).toBe(2);
    await vi.advanceTimersByTimeAsync(50);
    expect((await heldBack).name).toBe("b");
  });
});

test("a queued partial scan becomes a full one when a caller needs that", async () => {
  const scan = { records: [], diagnostics: [] };
  const kinds = [];
  let release = null;
  const watcher = {
    isTrusted: true,
    isQuiet: async () => false,
    scan: (isFull) =>
      kinds.push(isFull) === 1 ? new Promise((resolve) => (release = () => resolve(scan))) : scan,
    close() {},
  };
  const store = new Store({ kind: "folder", scan: () => scan, watch: () => watcher });
  await store.current(0);
  await sleep(5);
  const running = store.current(1);
  await sleep(5);
  const partial = store.current(1);
  await sleep(5);
  const full = store.current(0);
  release();
  await Promise.all([running, partial, full]);
  expect(kinds).toEqual([false, true]);
});

test.runIf(posix)("a deploy that one source finds out about is seen in the sources beside it", async () => {
  const root = tree({}, { current: "v1" });
  for (const version of ["v1", "v2"])
    for (const name of ["a", "b"])
      write(root, { [`${version}/${name}/${name}/SKILL.md`]: skillText(name, { description: version }) });
  const skills = new Skills({
    sources: ["a", "b"].map((name) => join(root, "current", name)),
    maxAge: Infinity,
  });
  await skills.list();
  fs.rmSync(join(root, "current"));
  fs.symlinkSync("v2", join(root, "current"));
  fs.rmSync(join(root, "v1"), { recursive: true });
  await skills.read("a");
  expect((await skills.list()).map(({ description }) => description)).toEqual(["v2", "v2"]);
});

test("a source that contradicts every scan fails the call, after a bounded number of scans", async () => {
  const source = database(skillFiles("a"));
  const { read } = source;
  source.read = (path, length) => (length > 100_000 ? undefined : read(path, length));
  await expect(new Skills({ sources: [source], maxAge: Infinity }).read("a")).rejects.toThrow(
    InvalidSourceError,
  );
  expect(source.scans).toBe(10);
});

test("an optional source that fails after its scan does not fail the search of the others", async () => {
  let isDown = false;
  const source = database(skillFiles("far"), () => isDown && Promise.reject(new Error("503")));
  const skills = new Skills({
    sources: [tree(skillFiles("near")), { source, optional: true }],
    maxAge: Infinity,
  });
  await skills.list();
  isDown = true;
  expect(names(await skills.search("steps"))).toEqual(["near"]);
  isDown = false;
  expect(names(await skills.search("steps"))).toEqual(["far", "near"]);
});
