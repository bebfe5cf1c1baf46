import { execSync, spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { Skills } from "@skillspool/core";
import { expect, test } from "vitest";
import { hasBubblewrap } from "../../../test/programs.ts";
import { PNG, posix, skillFiles, skillText, tree } from "../../../test/tree.ts";
import { BIN, hasTerminal, onTerminal, skillspool, skillspoolAsync } from "./run.ts";

const project = () =>
  tree({
    ".claude/skills/pdf/SKILL.md": skillText("pdf", { description: "|\n  Fills forms.\n  And more." }),
    ".claude/skills/pdf/logo.png": PNG,
    ".claude/skills/sql/SKILL.md": skillText("sql", { extra: "globs: '*.sql'" }),
    ".claude/skills/broken/SKILL.md": "No header",
    "home/.agents/skills/pdf/SKILL.md": skillText("pdf"),
  });

test("list uses the standard folders, prints plain lines in a pipe, and ends with what was left out", () => {
  const { status, out, err } = skillspool(project(), ["list"]);
  expect([status, out]).toEqual([0, "pdf\tFills forms. And more.\nsql\tDoes sql.\n"]);
  expect(err).toMatch(
    /^error: \.claude\/skills\/broken\/SKILL\.md:1: .*\nwarning: home.*is taken by .*\n2 skills, 2 left out \(1 unreadable, 1 shadowed\)/,
  );
});

test("the filters apply, before or after the command", () => {
  const { out, err } = skillspool(project(), ["--include", "*", "list", "--ignore", "p*"]);
  expect([out, err]).toEqual(["sql\tDoes sql.\n", expect.stringContaining("2 filtered")]);
});

test("with no skills, it says where it looked", () => {
  const { status, out, err } = skillspool(tree(), ["list"]);
  expect([status, out]).toEqual([0, ""]);
  expect(err).toMatch(/No skills found\. Looked in:\n.*\.agents\/skills\n[\s\S]*home\/\.copilot\/skills/);
});

test("--json prints the output of execute", async () => {
  const root = tree({ "sql/SKILL.md": skillText("sql", { extra: "globs: '*.sql'" }), "sql/a.md": "Hi" });
  const skills = new Skills({ sources: [root] });
  for (const [args, request] of [
    [["list"], { action: "list" }],
    [["read", "sql"], { action: "read", name: "sql" }],
    [["match", "a.sql"], { action: "match", paths: ["a.sql"] }],
    [["search", "the", "steps"], { action: "search", query: "the steps" }],
  ]) {
    expect(skillspool(root, [...args, "-s", root, "--json"]).json()).toEqual(await skills.execute(request));
  }
  expect(skillspool(root, ["asset", "sql", "a.md", "-s", ".", "--json"]).json()).toEqual({
    action: "read_asset",
    asset: { path: "a.md", mediaType: "text/markdown", content: "Hi", bytes: "SGk=" },
  });
});

test("read, asset, match, search and prompt print their results", () => {
  const root = project();
  expect(skillspool(root, ["read", "sql"]).out).toBe("Steps for sql.\n");
  expect(skillspool(root, ["asset", "pdf"]).out).toBe("logo.png\n");
  expect(skillspool(root, ["asset", "pdf", "logo.png"]).bytes).toEqual(PNG);
  expect(skillspool(root, ["match", "-"], "README.md\r\ndb/a.sql\r\n").out).toBe("sql\tDoes sql.\n");
  expect(skillspool(root, ["match", "-"], '"donn\\303\\251es.sql"\n').out).toBe("sql\tDoes sql.\n");
  expect(skillspool(root, ["search", "form", "--limit", "1"]).out).toMatch(/^pdf\t/);
  const { out, err } = skillspool(root, ["prompt"]);
  expect(out).toContain("- sql: Does sql.");
  expect(err).toContain(`${out.length - 1} characters for 2 skills`);
  expect(skillspool(root, ["prompt", "--budget", "100"]).out).toContain("search_skills");
});

test.each([
  [["read", "sqll"], 1, "Did you mean sql?"],
  [["read", "broken"], 1, "has no frontmatter"],
  [["asset", "pdf", "../sql/SKILL.md"], 1, "asset path refused"],
  [["list", "-s", "nope"], 1, "cannot canonicalize path"],
  [[], 2, "a command is missing"],
  [["lst"], 2, "unknown command: lst"],
  [["read"], 2, "skillspool read NAME"],
  [["list", "folder"], 2, "--source DIR"],
  [["list", "--nope"], 2, "--nope"],
  [["list", "--ignore", "a["], 2, "unusable glob"],
  [["prompt", "--budget", "lots"], 2, "whole number"],
  [["validate", "http://127.0.0.1", "--fix"], 2, "only files can be fixed"],
  [["search", ""], 2, "needs a query"],
])("%j exits %i with a message on standard error", (args, status, words) => {
  expect(skillspool(project(), args)).toMatchObject({ status, out: "", err: expect.stringContaining(words) });
});

test("there is help for the whole and for each command", () => {
  const root = tree();
  expect(skillspool(root, ["--help"])).toMatchObject({ status: 0, out: expect.stringContaining("why NAME") });
  expect(skillspool(root, ["help", "validate"]).out).toMatch(/--dry-run[\s\S]*Examples:/);
  expect(skillspool(root, ["--version"]).out).toMatch(/^\d+\.\d+\.\d+/);
});

test("control characters from a skill reach no output", () => {
  const evil = "\u001b[2J\u009b\u0007";
  const root = tree({
    "x/SKILL.md": skillText(`x${evil}`, { description: `a: ${evil}`, extra: `globs: ${evil}[`, body: evil }),
  });
  for (const args of [
    ["list"],
    ["list", "--json"],
    ["read", `x${evil}`],
    ["read", `y${evil}`],
    ["prompt"],
    ["why", "x"],
    ["validate", "--dry-run"],
    ["validate", "--format", "github"],
  ]) {
    const { out, err } = skillspool(root, [...args, "-s", "."]);
    expect(out + err).toContain("\\u001b");
    expect(out + err).not.toMatch(/[^\P{Cc}\n\t]/u);
  }
});

test.runIf(posix)("a reader that stops early causes no error", () => {
  const root = tree(
    skillFiles(...Array.from({ length: 3000 }, (_, index) => `a-long-name-for-skill-${index}`)),
  );
  const output = execSync(`{ '${process.execPath}' '${BIN}' list -s . | head -1; } 2>&1`, {
    cwd: root,
    encoding: "utf8",
  });
  expect(output).not.toContain("EPIPE");
  expect(output).toContain("a-long-name-for-skill-0\t");
});

test.runIf(hasTerminal)("a terminal gets aligned colour that fits, and no raw bytes", async () => {
  const root = tree({
    ...skillFiles("a"),
    "菜谱/SKILL.md": skillText("菜谱", { description: "推荐".repeat(50) }),
    "a/logo.png": PNG,
  });
  const out = await onTerminal(root, ["list", "-s", "."]);
  expect(out).toContain("\u001b[36ma\u001b[39m");
  expect(stripVTControlCharacters(out).split("\r\n").slice(0, 2)).toEqual([
    "a     Does a.",
    `菜谱  ${"推荐".repeat(13)}…`,
  ]);
  expect(await onTerminal(root, ["asset", "a", "logo.png", "-s", "."])).toContain("Redirect the output");
});

test("read with words after -- prints what a command gives a model", () => {
  const root = tree({ "go/SKILL.md": skillText("go", { extra: "argument-hint: a b", body: "<$0> <$1>" }) });
  expect(skillspool(root, ["read", "go", "--source", ".", "--", "a b", "--json"]).out).toContain(
    "<a b> <--json>",
  );
  expect(skillspool(root, ["read", "go", "--source", "."]).out).toContain("<$0> <$1>");
});

test.runIf(hasBubblewrap("skillspool run"))(
  "run passes arguments and input on, and says what a script wrote",
  () => {
    const root = tree({
      "skills/go/SKILL.md": skillText("go", { extra: "disable-model-invocation: true" }),
      "skills/go/a.sh": 'echo "$@" "$(cat)"; printf "\\033[2J\\n::error::x\\n"; touch made; exit $1',
    });
    const run = (...args) => skillspool(root, ["run", "go", "a.sh", "-s", "skills", ...args], "in");
    expect(run("--workdir", "work", "--", "0", "--json")).toMatchObject({
      status: 0,
      out: "0 --json in\n\\u001b[2J\n\\u003a:error::x\n",
      err: "It wrote 1 file in work: made\n",
    });
    const failed = run("--workdir", "work", "--json", "--", "3");
    expect([failed.status, failed.json().exitCode]).toEqual([1, 3]);
    expect(run("--workdir", ".")).toMatchObject({
      status: 1,
      err: expect.stringContaining("holds the home folder"),
    });
  },
);

test.runIf(posix)(
  "run keeps its temporary folder only if the script writes there, and stops it at --timeout",
  async () => {
    const root = tree({ ...skillFiles("go"), "go/write.txt": "touch made", "go/wait.sh": "sleep 600" });
    const TMPDIR = tree();
    const run = (...args) =>
      skillspoolAsync(root, ["run", "go", ...args, "-s", ".", "--unsandboxed"], { TMPDIR });
    expect(await run("wait.sh", "--timeout", "50")).toMatchObject({
      status: 1,
      err: expect.stringContaining("ran out of time"),
    });
    expect(readdirSync(TMPDIR)).toEqual([]);
    await run("write.txt", "--interpreter", ".txt=/bin/sh");
    expect(readdirSync(TMPDIR).map((folder) => readdirSync(join(TMPDIR, folder)))).toEqual([
      [".skillspool", "made"],
    ]);
  },
);

test.runIf(hasBubblewrap("skillspool run"))("run gives a script variables and environments", async () => {
  const root = tree({
    ...skillFiles("go"),
    "go/a.js": "const { A, B, C } = process.env; console.log(A, B, C, require('extra'))",
  });
  const environment = tree({ "node_modules/extra/index.js": "module.exports = 'extra'" });
  chmodSync(environment, 0o755);
  const run = (...args) =>
    skillspoolAsync(root, ["run", "go", "a.js", "-s", "go", ...args], { B: "b", C: "c" });
  expect((await run("--env", "A=x=1", "--env", "B", "--environment", environment)).out).toBe(
    "x=1 b undefined extra\n",
  );
  for (const wrong of [
    ["--env", "NOT_SET_HERE"],
    ["--env", "=1"],
    ["--environment", "missing"],
  ])
    expect(await run(...wrong)).toMatchObject({ status: 2, err: expect.stringMatching(/env/) });
});

test.runIf(hasBubblewrap("skillspool run"))(
  "run's script can open a pipe, a socket or a file as /dev/stdin",
  () => {
    const bytes = new Uint8Array([0xff, 0x41]);
    const root = tree({ ...skillFiles("go"), "go/a.sh": "od -An -tx1 /dev/stdin", bytes });
    for (const line of ['cat bytes | "$@"', '"$@"', '"$@" < bytes']) {
      const args = ["-c", line, "sh", process.execPath, BIN, "run", "go", "a.sh", "-s", "go"];
      expect(spawnSync("sh", args, { cwd: root, input: bytes, encoding: "utf8" }).stdout, line).toBe(
        " ff 41\n",
      );
    }
  },
);

test("pack needs a source, and writes nothing if a skill cannot load, unless it may skip that one", () => {
  const root = project();
  expect(skillspool(root, ["pack", "--out", "site"])).toMatchObject({
    status: 2,
    err: expect.stringContaining("--source"),
  });
  const args = ["pack", "-s", ".claude/skills", "--out", "site"];
  expect(skillspool(root, args)).toMatchObject({
    status: 1,
    out: "",
    err: expect.stringMatching(/^error: \.claude\/skills\/broken\/SKILL\.md:1.*\n.*--skip-broken/),
  });
  const json = skillspool(root, [...args, "--json"]);
  expect([json.status, JSON.parse(json.out)]).toMatchObject([1, { packed: [], diagnostics: [{ line: 1 }] }]);
  expect(existsSync(join(root, "site"))).toBe(false);
  expect(skillspool(root, [...args, "--skip-broken"])).toMatchObject({
    status: 0,
    out: expect.stringMatching(/^Packed 2 skills in site\.\nDigest: sha256:\w{64}\n$/),
    err: expect.stringContaining("error: .claude/skills/broken/SKILL.md:1"),
  });
  expect(skillspool(root, ["pack", "-s", "home", "--out", "x", "--format", "tar"]).status).toBe(2);
});

test("pack names the files that git ignores, and the skills that it removes", () => {
  const root = tree({
    "s/a/SKILL.md": skillText("a"),
    "s/a/.gitignore": "*.log",
    "s/a/run.log": "",
    "t/b/SKILL.md": skillText("b"),
  });
  const pack = (...args) => skillspool(root, ["pack", "-o", "zips", "--format", "zip", ...args]).err;
  expect(pack("-s", "s")).toContain("run.log is left out");
  expect(pack("-s", "s", "--include-ignored")).toBe("");
  expect(pack("-s", "t")).toContain("Removed a,");
});
