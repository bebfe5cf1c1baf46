import fs from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { database } from "../../../test/source.ts";
import { codes, manySkills, names, skillFiles, skillText, tree } from "../../../test/tree.ts";
import { embedded, InvalidSourceError, SkillError, SkillNotFoundError, Skills } from "../src/index.ts";

const withCode = (code, more) => Object.assign(new Error("CANARY"), { code, ...more });
afterEach(() => vi.restoreAllMocks());

describe("a custom source", () => {
  test("that fails at any call fails the scan, keeps its text in the cause, and is tried again", async () => {
    let left = Infinity;
    const source = database(manySkills(40), () => {
      if (left-- === 0) throw new Error("CANARY");
    });
    const skills = new Skills({ sources: [source] });
    const good = await skills.snapshot();
    for (const calls of [0, 1, 35, 41, 80]) {
      left = calls;
      const error = await skills.list().catch((each) => each);
      expect(error).toBeInstanceOf(InvalidSourceError);
      expect([error.message.includes("CANARY"), error.cause.message]).toEqual([false, "CANARY"]);
      expect(await skills.withMaxAge(60_000).snapshot()).toBe(good);
      expect(await skills.snapshot()).toBe(good);
    }
  });

  test.each([
    ["ENOENT", withCode("ENOENT"), []],
    ["EACCES", withCode("EACCES"), ["unreadable"]],
    ["a SkillError", new SkillError("quarantined", "CANARY"), ["unreadable"]],
  ])("that throws %s for one file or folder costs only that skill", async (_, error, expected) => {
    for (const failing of ["b", "b/SKILL.md"]) {
      const source = database(skillFiles("a", "b"), (_method, path) => {
        if (path === failing) throw error;
      });
      const skills = new Skills({ sources: [source] });
      expect([names(await skills.list()), codes(await skills.diagnostics())]).toEqual([["a"], expected]);
    }
  });

  test("whose socket is missing has failed, though the code is that of a missing file", async () => {
    const source = database(skillFiles("a", "b"), (_, path) => {
      if (path === "b") throw withCode("ENOENT", { syscall: "connect" });
    });
    await expect(new Skills({ sources: [source] }).list()).rejects.toThrow(InvalidSourceError);
  });

  test("that fails now and then is indexed in the end, and an unreadable body causes no rescan", async () => {
    let failure = () => undefined;
    const source = database(manySkills(300), (method, path) => method === "read" && failure(path));
    const skills = new Skills({ sources: [source], maxAge: Infinity });
    await skills.list();
    failure = (path) => {
      if (path === "s7/SKILL.md") throw withCode("EACCES");
      if (source.reads % 70 === 0) throw new Error("503");
    };
    let found = [];
    for (let tries = 0; tries < 10; tries++) found = await skills.search("s299").catch(() => []);
    expect([names(found), source.scans]).toEqual([["s299"], 1]);
  });

  test("whose listing meets a missing file has failed", async () => {
    const missing = () => Promise.reject(withCode("ENOENT"));
    for (const source of [
      { ...embedded({}), files: missing },
      { ...embedded({}), list: missing },
    ]) {
      await expect(new Skills({ sources: [source] }).list()).rejects.toThrow(InvalidSourceError);
    }
  });

  test("may give undefined for a file that has gone", async () => {
    const inner = embedded(skillFiles("a", "b"));
    let gone = false;
    const read = (path, length) => (gone && path.startsWith("b") ? undefined : inner.read(path, length));
    const skills = new Skills({ sources: [{ ...inner, read }] });
    await skills.list();
    gone = true;
    await expect(skills.read("b")).rejects.toThrow(SkillNotFoundError);
    const fresh = new Skills({ sources: [{ ...inner, read }] });
    expect([names(await fresh.list()), await fresh.diagnostics()]).toEqual([["a"], []]);
  });

  test("that hangs is aborted at the limit, and the next request works", async () => {
    let signal = null;
    const source = database(skillFiles("a"), (method, _, options) => {
      if (method !== "read" || signal) return;
      signal = options.signal;
      return new Promise(() => {});
    });
    const skills = new Skills({ sources: [source], limits: { sourceTimeout: 200 } });
    await expect(skills.list()).rejects.toThrow("limits.sourceTimeout");
    expect([signal.aborted, names(await skills.list())]).toEqual([true, ["a"]]);
  });

  test("is never asked for a dot, an empty name, a slash or what lies behind a link", async () => {
    const inner = embedded({ ...skillFiles("a"), "a/door/key": "CANARY" });
    const asked = [];
    const odd = ["", ".", "..", "x/y", "x\\y"].map((name) => ({ name, kind: "folder" }));
    const list = (folder) => [
      ...odd,
      ...[...inner.list(folder)].map((entry) => (entry.name === "door" ? { ...entry, kind: "link" } : entry)),
    ];
    const source = Object.fromEntries(
      Object.entries({ ...inner, list }).map(([key, call]) => [
        key,
        key === "location" ? call : (path, length) => asked.push(path) && call(path, length),
      ]),
    );
    const skills = new Skills({ sources: [source] });
    expect(await skills.listAssets("a")).toEqual([]);
    await expect(skills.readAsset("a", "door/key")).rejects.toThrow(SkillNotFoundError);
    expect(new Set(asked)).toEqual(new Set(["", "a", "a/SKILL.md"]));
  });

  test("with files() is rescanned in that one call, and a path that leaves it is reported", async () => {
    const inner = embedded(skillFiles("a"));
    const files = vi.fn(() =>
      ["a/SKILL.md", "../b/SKILL.md"].map((path) => ({
        path,
        size: skillText("a").length,
        version: '"etag"',
      })),
    );
    const read = vi.fn(inner.read);
    const skills = new Skills({ sources: [{ location: "s3://skills", files, read }] });
    const first = await skills.snapshot();
    expect(await skills.snapshot()).toBe(first);
    expect([files.mock.calls.length, read.mock.calls.length]).toEqual([2, 1]);
    expect(files.mock.calls[0][0].signal).toBeInstanceOf(AbortSignal);
    expect([names(first.skills), first.diagnostics[0].message]).toEqual([
      ["a"],
      expect.stringContaining("../b/SKILL.md"),
    ]);
  });
});

describe.each(["readdirSync", "openSync"])("on disk, when %s", (method) => {
  function failing(code) {
    const root = tree(skillFiles("a", "b"));
    const real = fs[method];
    vi.spyOn(fs, method).mockImplementation((path, ...rest) => {
      if (String(path).startsWith(join(root, "b"))) throw withCode(code, { syscall: "open" });
      return real(path, ...rest);
    });
    return new Skills({ sources: [root] });
  }

  test.each(["EMFILE", "EIO", "ESTALE"])("gives %s, the scan fails", async (code) => {
    const skills = failing(code);
    await expect(skills.list()).rejects.toThrow(code);
    vi.restoreAllMocks();
    expect(names(await skills.list())).toEqual(["a", "b"]);
  });

  test.each([
    ["ENOENT", []],
    ["EPERM", ["unreadable"]],
  ])("gives %s, the other skills load", async (code, expected) => {
    const { skills, diagnostics } = await failing(code).snapshot();
    expect([names(skills), codes(diagnostics)]).toEqual([["a"], expected]);
  });
});
