import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { names, skillFiles, skillText, tree, write } from "../../../test/tree.ts";
import { Skills } from "../src/index.ts";

const core = new URL("../dist/index.js", import.meta.url).href;
const numbered = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);

/** A custom source of `name/SKILL.md` files. Each call runs inside `around`, and `state` is every file's. */
function custom(files, { around = (call) => call(), state = { version: 1 } } = {}) {
  const stat = (path) => (path in files ? { size: Buffer.byteLength(files[path]), ...state } : undefined);
  const list = (folder) =>
    folder === ""
      ? Object.keys(files).map((path) => ({ name: path.split("/")[0], kind: "folder" }))
      : [{ name: "SKILL.md", kind: "file" }];
  return {
    location: "db://skills",
    list: (folder) => around(() => list(folder)),
    stat: (path) => around(() => stat(path)),
    read: (path) => around(() => ({ ...stat(path), bytes: Buffer.from(files[path]) })),
  };
}

test("a glob of many stars gives its answer on a name that nearly fits", () => {
  // The name has the pattern's literal end, so no quicker check turns it away.
  const root = tree({ "stars/SKILL.md": skillText("stars", { extra: `globs: "${"*a".repeat(10)}*c*b"` }) });
  // Backtracking would never end, and only a process of its own can be stopped.
  const program = `
    const { Skills } = await import(${JSON.stringify(core)});
    const skills = new Skills({ sources: [process.argv[1]] });
    const miss = await skills.matchSkills(["a".repeat(199) + "b"]);
    const hit = await skills.matchSkills(["a".repeat(198) + "cb"]);
    console.log(JSON.stringify({ miss, hit }));`;
  const options = { encoding: "utf8", timeout: 30_000, killSignal: "SIGKILL" };
  const { miss, hit } = JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "-e", program, root], options),
  );
  expect(names(miss)).toEqual([]);
  expect(names(hit)).toEqual(["stars"]);
}, 60_000);

// A field is equally long in every skill, and a tie goes by name, which would give the opposite order.
describe("search", () => {
  async function search(query, fields) {
    const files = Object.entries(fields).map(([name, each]) => [`${name}/SKILL.md`, skillText(name, each)]);
    return names(await new Skills({ sources: [tree(Object.fromEntries(files))] }).search(query));
  }

  test("ranks a word in the name above one in the description, and that above one in the body", async () => {
    const found = await search("invoice", {
      "alpha-ledger": { description: "Sorts paper.", body: "Print invoice." },
      "bravo-ledger": { description: "Sorts invoice.", body: "Print paper." },
      "delta-invoice": { description: "Sorts paper.", body: "Print paper." },
    });
    expect(found).toEqual(["delta-invoice", "bravo-ledger", "alpha-ledger"]);
  });

  test("ranks a rare word above a common one", async () => {
    const found = await search("paper invoice", {
      alpha: { description: "Sorts paper." },
      bravo: { description: "Sorts paper." },
      delta: { description: "Sorts paper." },
      zulu: { description: "Sorts invoice." },
    });
    expect(found).toEqual(["zulu", "alpha", "bravo", "delta"]);
  });

  test("finds the first, middle and last of 20,000 different words", async () => {
    const files = numbered("part", 20).map((name) => [
      `${name}/SKILL.md`,
      skillText(name, { body: numbered(`${name}x`, 1000).join(" ") }),
    ]);
    const skills = new Skills({ sources: [tree(Object.fromEntries(files))] });
    for (const name of numbered("part", 20)) {
      for (const word of [`${name}x0`, `${name}x500`, `${name}x999`])
        expect(names(await skills.search(word)), word).toEqual([name]);
    }
  });
});

describe("a custom source", () => {
  test("that blocks lets the event loop turn during a scan", async () => {
    let turn = 0;
    let next = setImmediate(function count() {
      turn++;
      next = setImmediate(count);
    });
    onTestFinished(() => clearImmediate(next));
    const turnsWithCalls = new Set();
    const around = (call) => {
      turnsWithCalls.add(turn);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      return call();
    };
    const skills = new Skills({ sources: [custom(skillFiles(...numbered("s", 150)), { around })] });
    expect(await skills.list()).toHaveLength(150);
    expect(turnsWithCalls.size).toBeGreaterThan(4);
  });

  test("gets several calls at once, but at most 32, in a scan, a rescan and a search", async () => {
    let open = 0;
    let most = 0;
    const around = async (call) => {
      most = Math.max(most, ++open);
      await new Promise(setImmediate);
      open--;
      return call();
    };
    const skills = new Skills({ sources: [custom(skillFiles(...numbered("s", 100)), { around })] });
    const search = () => skills.search("steps", { limit: 100 });
    for (const work of [() => skills.list(), () => skills.list(), search]) {
      most = 0;
      expect(await work()).toHaveLength(100);
      expect(most).toBeGreaterThan(1);
      expect(most).toBeLessThanOrEqual(32);
    }
  });

  test.each([
    ["milliseconds", 1_700_000_000_123, 5],
    ["whole seconds", 1_700_000_000_000, 1500],
  ])("whose clock gives %s shows a second edit within one tick", async (_, changedAt, age) => {
    onTestFinished(() => vi.useRealTimers());
    vi.setSystemTime(changedAt + age);
    const files = { "a/SKILL.md": skillText("a", { description: "Old." }) };
    const skills = new Skills({ sources: [custom(files, { state: { version: changedAt, changedAt } })] });
    expect(await skills.list()).toMatchObject([{ description: "Old." }]);

    // The size, the version and the time all stay as they were.
    files["a/SKILL.md"] = skillText("a", { description: "New." });
    vi.setSystemTime(changedAt + 60_000);
    expect(await skills.list()).toMatchObject([{ description: "New." }]);
  });
});

test("every skill is found in a folder whose own size is over 1 MiB", async ({ skip }) => {
  const expected = numbered("s", 10);
  const root = tree(skillFiles(...expected));
  write(root, Object.fromEntries(numbered("x".repeat(250), 4100).map((name) => [name, ""])));
  skip(statSync(root).size <= 2 ** 20, "this file system does not count names in a folder's size");
  expect(names(await new Skills({ sources: [root] }).list())).toEqual(expected);
}, 60_000);
