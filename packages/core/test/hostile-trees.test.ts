import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { posix, skillFiles, skillText, tree, write } from "../../../test/tree.ts";

const core = new URL("../dist/index.js", import.meta.url).href;

/** Uses every action in a process of its own, so that its memory is its own. */
function exercise(root, { before = "", shell = "" } = {}) {
  const program = `
    const { Skills } = await import(${JSON.stringify(core)});
    const skills = new Skills({ sources: [process.argv[1]] });
    await new Skills({ sources: [] }).search("load");
    await new Skills({ sources: [] }).matchSkills(["load"]);
    ${before}
    const listed = (await skills.list()).map((skill) => skill.name);
    for (const name of listed.slice(0, 3)) JSON.stringify(await skills.read(name));
    await skills.matchSkills(["a".repeat(200), "a/".repeat(100) + "a"]);
    await skills.search("good");
    const codes = (await skills.diagnostics()).map((each) => each.code);
    console.log(JSON.stringify({ listed, codes, megabytes: process.resourceUsage().maxRSS / 1024 }));`;
  const command = [process.execPath, "--input-type=module", "-e", program, root];
  const [file, ...args] = shell ? ["sh", "-c", `${shell}; exec "$@"`, "sh", ...command] : command;
  return JSON.parse(execFileSync(file, args, { encoding: "utf8" }));
}

const bad = (content) => (root) => write(root, { "bad/SKILL.md": content });
const aliases = ["a0: &a0 [x, x, x, x, x, x, x, x, x]"];
for (let level = 1; level < 30; level++)
  aliases.push(`a${level}: &a${level} [${`*a${level - 1}, `.repeat(9)}]`);

describe.runIf(posix)("one good skill is listed once, in little memory, beside", () => {
  test.each([
    [
      "a 1 GB SKILL.md",
      (root) => truncateSync(join(bad(skillText("bad"))(root), "bad/SKILL.md"), 2 ** 30),
      ["file-too-large"],
    ],
    [
      "a FIFO",
      (root) => execFileSync("mkfifo", [join(write(root, { "bad/x": "" }), "bad/SKILL.md")]),
      ["not-a-file"],
    ],
    ["nested YAML aliases", bad(skillText("bad", { extra: aliases.join("\n") })), []],
    ["an alias to its own parent", bad(skillText("bad", { extra: "loop: &a [*a]" })), []],
    ["20,000 keys on one line", bad(skillText("bad", { extra: "a: ".repeat(20_000) })), []],
    ["20,000 brackets", bad(skillText("bad", { extra: `metadata: ${"[".repeat(20_000)}` })), []],
    [
      "20,000 brackets as globs",
      bad(skillText("bad", { extra: `globs: ${"[".repeat(20_000)}` })),
      ["unusable-glob"],
    ],
    [
      "20,000 braces as globs",
      bad(skillText("bad", { extra: `globs: ${"{a,".repeat(10_000)}${"}".repeat(10_000)}` })),
      ["unusable-glob"],
    ],
    ["a 5 MB description", bad(skillText("bad", { description: "x".repeat(5e6) })), ["file-too-large"]],
    [
      "a 1 MB description",
      bad(skillText("bad", { description: "x".repeat(1e6) })),
      ["frontmatter-too-large"],
    ],
    ["Latin-1", bad(Buffer.from(skillText("bad", { description: "Café" }), "latin1")), ["not-utf8"]],
    ["UTF-16", bad(Buffer.from(`\ufeff${skillText("bad")}`, "utf16le")), ["not-utf8"]],
    [
      "1,000 nested folders",
      (root) =>
        mkdirSync(join(root, "d/".repeat(process.platform === "linux" ? 1000 : 400)), { recursive: true }),
      ["too-deep"],
    ],
    [
      "two links to each other",
      (root) => write(root, {}, { a: "b", b: "a" }),
      ["broken-link", "broken-link"],
    ],
    [
      "two folders that link to each other",
      (root) => write(root, {}, { "a/to": "../b", "b/to": "../a" }),
      [],
    ],
    [
      "50,000 empty folders",
      (root) => Array.from({ length: 50_000 }, (_, i) => mkdirSync(join(root, `e${i}`))),
      [],
    ],
    ["a backtracking glob", bad(skillText("bad", { extra: `globs: "**/${"*a".repeat(30)}*b"` })), []],
  ])("%s", (_, plant, expected) => {
    const root = tree(skillFiles("good"));
    plant(root);
    const { listed, codes, megabytes } = exercise(root);
    expect(listed.filter((name) => name === "good")).toEqual(["good"]);
    expect(codes).toEqual(expected);
    expect(megabytes).toBeLessThan(250);
  });

  test("a subfolder and a file that may not be read", () => {
    const root = tree(skillFiles("good", "locked", "secret"));
    chmodSync(root, 0o755);
    chmodSync(join(root, "locked"), 0);
    chmodSync(join(root, "secret/SKILL.md"), 0);
    // Root may read anything, so it steps down, once the code that it needs is loaded.
    const before = `
      const { embedded } = await import(${JSON.stringify(core)});
      const warm = new Skills({ sources: [embedded({ "a/SKILL.md": ${JSON.stringify(skillText("a"))} })] });
      JSON.stringify(await warm.read("a"));
      if (process.getuid() === 0) process.setuid(65534);`;
    const result = exercise(root, { before });
    chmodSync(join(root, "locked"), 0o755);
    expect(result).toMatchObject({ listed: ["good"], codes: ["unreadable", "unreadable"] });
  });
});

test.runIf(posix)("1,000 skills load with 64 file handles", () => {
  const root = tree(skillFiles(...Array.from({ length: 1000 }, (_, index) => `skill-${index}`)));
  const { listed, codes } = exercise(root, { shell: "ulimit -n 64" });
  expect([listed.length, codes]).toEqual([1000, []]);
});
