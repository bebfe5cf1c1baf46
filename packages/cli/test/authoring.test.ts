import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  chownSync,
  closeSync,
  existsSync,
  openSync,
  readFileSync,
  statSync,
  watch,
} from "node:fs";
import { join } from "node:path";
import { Skills } from "@skillspool/core";
import { packSkills } from "@skillspool/core/publishing";
import { describe, expect, test } from "vitest";
import { serveFolder } from "../../../test/site.ts";
import { codes, posix, skillFiles, skillText, tree } from "../../../test/tree.ts";
import { BIN, skillspool, skillspoolAsync } from "./run.ts";

const colon = (name) => skillText(name, { description: "Plans: trips" });
const many = (count, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`s${i}/SKILL.md`, text(`s${i}`)]));

describe("validate", () => {
  test("shows the place, the code, the cure and the source line; a warning passes unless strict", () => {
    const root = tree({ "a/SKILL.md": colon("a") });
    const { status, out } = skillspool(root, ["validate"]);
    expect(status).toBe(0);
    expect(out).toBe(`a/SKILL.md:3:14 warning [invalid-yaml] (fixable)
  description is not valid YAML, so other clients may drop the skill. Put the value in quotes.
  3 | description: Plans: trips
    |              ^

Checked 1 file: 0 errors and 1 warning. Run with --fix to repair 1.
`);
    expect(skillspool(root, ["validate", "a/SKILL.md", "--strict"]).status).toBe(1);
  });

  test("fails on an error, a missing path, or no skills at all", () => {
    const root = tree({ "a/SKILL.md": "", "empty/x": "" });
    expect(codes(skillspool(root, ["validate", "--json"]).json().diagnostics)).toEqual(["no-frontmatter"]);
    for (const path of ["a", "nope", "empty"]) expect(skillspool(root, ["validate", path]).status).toBe(1);
  });

  test.runIf(posix)("writes GitHub annotations that a file's name cannot break out of", () => {
    const { out } = skillspool(tree({ "a,b\n::error::100%/SKILL.md": "" }), [
      "validate",
      "--format",
      "github",
    ]);
    expect(out).toMatch(
      /^::error file=a%2Cb%0A%3A%3Aerror%3A%3A100%25\/SKILL\.md,line=1,col=1,title=no-frontmatter::[^\n]+\n$/,
    );
  });

  test("groups long output, and keeps every error", () => {
    const root = tree({ ...many(60, colon), "z/SKILL.md": "" });
    expect(skillspool(root, ["validate"]).out).toMatch(
      /… and 57 more invalid-yaml[\s\S]*z\/SKILL\.md[\s\S]* 60 {2}warning[\s\S]*Checked 61 files/,
    );
    expect(skillspool(root, ["validate", "--all"]).out.match(/SKILL\.md:/g)).toHaveLength(62);
  });

  test("--dry-run shows the diff, and --fix mends what it can beside errors, once", () => {
    const root = tree({ "a/SKILL.md": colon("a"), "bad/SKILL.md": "" });
    const listed = skillspool(root, ["list", "-s", ".", "--json"]).out;
    expect(skillspool(root, ["validate", "--fix", "--dry-run"]).out).toContain(
      '-description: Plans: trips\n+description: "Plans: trips"',
    );
    expect(readFileSync(join(root, "a/SKILL.md"), "utf8")).toBe(colon("a"));
    expect(skillspool(root, ["validate", "--fix"])).toMatchObject({
      status: 1,
      out: expect.stringContaining("Fixed 1 file. 1 finding needs a person."),
    });
    expect(skillspool(root, ["validate", "--fix", "--json"]).json().repairs).toEqual([]);
    expect(skillspool(root, ["list", "-s", ".", "--json"]).out).toBe(listed);
  });

  test("several --fix runs at once all succeed", async () => {
    const root = tree(many(200, colon));
    const exits = [1, 2, 3].map(() =>
      once(spawn(process.execPath, [BIN, "validate", "--fix"], { cwd: root, stdio: "ignore" }), "exit"),
    );
    expect((await Promise.all(exits)).map(([status]) => status)).toEqual([0, 0, 0]);
  });

  test.runIf(process.getuid?.() === 0)(
    "--fix keeps a file's owner and group, or leaves the file alone",
    () => {
      const root = tree({ "a/SKILL.md": colon("a") });
      const file = join(root, "a/SKILL.md");
      for (const path of [root, join(root, "a"), file]) {
        chownSync(path, 1234, 4242);
        chmodSync(path, 0o770);
      }
      const teammate = spawnSync(process.execPath, [BIN, "validate", "--fix"], {
        cwd: root,
        uid: 65534,
        gid: 4242,
        encoding: "utf8",
      });
      // A checkout that only root may read cannot be run as anyone else.
      if (!/EACCES|Cannot find module/.test(teammate.stderr ?? "EACCES"))
        expect(teammate.stdout).toContain("would change its owner or group");
      expect(skillspool(root, ["validate", "--fix"]).out).toContain("Fixed 1 file");
      expect(statSync(file)).toMatchObject({ uid: 1234, gid: 4242 });
    },
  );

  test.runIf(posix)("no line of any format can be taken for a workflow command", () => {
    const extra = '"::stop-commands::k": [\n"##[error]x": [';
    const root = tree({ "::set-output::a/SKILL.md": skillText("b", { description: "a: b", extra }) });
    for (const args of [
      ["validate"],
      ["validate", "--dry-run"],
      ["validate", "--json"],
      ["list", "-s", "."],
      ["why", "b", "-s", "."],
    ]) {
      const { out, err } = skillspool(root, args);
      expect(out + err).not.toMatch(/^\s*::|##\[/m);
    }
    expect(skillspool(root, ["validate", "--format", "github"]).out).not.toMatch(
      /^(?!::warning file=|$)|##\[/m,
    );
    expect(
      skillspool(root, ["validate", "--json"])
        .json()
        .diagnostics.map(({ source }) => source),
    ).toContain('"##[error]x": [');
  });

  test("annotations start at the workspace, and a full disk gives a message", () => {
    const root = tree({ "app/a/SKILL.md": colon("a") });
    const run = (args, options) =>
      spawnSync(process.execPath, [BIN, ...args], { cwd: join(root, "app"), encoding: "utf8", ...options });
    expect(run(["validate", "--format", "github"], { env: { GITHUB_WORKSPACE: root } }).stdout).toContain(
      "file=app/a/SKILL.md,",
    );
    if (!existsSync("/dev/full")) return;
    const full = openSync("/dev/full", "w");
    expect(run(["validate"], { stdio: ["ignore", full, "pipe"] })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^error: .*ENOSPC.*\n$/),
    });
    closeSync(full);
  });

  test("a --fix that is killed midway leaves every file whole", async () => {
    const files = many(600, colon);
    const root = tree(files);
    const watcher = watch(join(root, "s1"));
    const child = spawn(process.execPath, [BIN, "validate", "--fix"], { cwd: root, stdio: "ignore" });
    watcher.once("change", () => child.kill("SIGKILL"));
    await once(child, "exit");
    watcher.close();
    for (const [path, before] of Object.entries(files)) {
      expect([before, before.replace("Plans: trips", '"Plans: trips"')]).toContain(
        readFileSync(join(root, path), "utf8"),
      );
    }
    expect(skillspool(root, ["validate", "--fix"]).out).toContain("0 errors and 1 warning");
  });
});

describe("why", () => {
  const project = () =>
    tree(
      {
        "sql/SKILL.md": skillText("sql", {
          extra: "globs: ['*.sql', '!draft/**']",
          description: "word ".repeat(100),
        }),
        "old/sql/SKILL.md": skillText("sql"),
        "forms/SKILL.md": skillText("web-forms"),
        "twice/SKILL.md": "---\nname: one\nname: two\ndescription: D.\n---\n",
        "latin/SKILL.md": Buffer.from(skillText("latin", { body: "é" }), "latin1"),
        "hidden/SKILL.md": skillText("hidden", { extra: "disable-model-invocation: true" }),
        "node_modules/pkg/SKILL.md": skillText("vendored"),
        "sql/templates/starter/SKILL.md": skillText("starter"),
      },
      { moved: "nowhere" },
    );

  test.each([
    [["sql"], /^sql is offered: .*\n {2}file: sql\/SKILL\.md/],
    [["sql"], /is shadowed: sql\/SKILL\.md takes its name.*\n {2}file: old\/sql/],
    [["forms"], /^web-forms is offered[\s\S]*ask for it by that name/],
    [["twice"], /is unreadable: name is given twice.*\n {2}file: twice\/SKILL\.md:3/],
    [["latin"], /is unreadable: the file is not UTF-8.*\n.*:5/],
    [["moved"], /is unreadable: this symlink leads nowhere/],
    [["sql", "--ignore", "s*"], /is filtered out: .*ignore pattern "s\*"/],
    [["sql", "--include", "web-*"], /is filtered out: .*include patterns \("web-\*"\)/],
    [["hidden"], /is hidden from the model: it sets disable-model-invocation/],
    [["vendored"], /is in a skipped folder: it lies inside node_modules,/],
    [["starter"], /is in a skipped folder: it lies inside sql\/templates,/],
    [["sql", "--budget", "500"], /shortened by the budget: .*a shortened description/],
    [["sql", "--budget", "100"], /left out of the list by the budget: .*search_skills/],
    [["sql", "--path", "db/a.sql"], /path: db\/a\.sql matches \*\.sql\n/],
    [["sql", "--path", "draft/a.sql"], /but !draft\/\*\* excludes it/],
    [["sql", "--path", "a.md"], /a\.md matches none of the patterns/],
  ])("%j says %s", (args, expected) => {
    expect(skillspool(project(), ["why", ...args, "-s", "."])).toMatchObject({
      status: 0,
      out: expect.stringMatching(expected),
    });
  });

  test.each([
    [
      ["sql", "--path", "a.sql"],
      0,
      /^sql is offered.*\n {2}file: http:.*\/sql\/SKILL\.md\n.*matches \*\.sql/,
    ],
    [["sqll"], 1, /Did you mean sql\?\nLooked in:\n {2}http:/],
  ])("on a site, %j exits %i, and shows no credential", async (args, status, expected) => {
    const root = tree({ "sql/SKILL.md": skillText("sql", { extra: "globs: '*.sql'" }) });
    const out = tree();
    await packSkills(new Skills({ sources: [root] }), { out });
    const url = (await serveFolder(out)).url.replace("//", "//user:SECRET@");
    const result = await skillspoolAsync(root, ["why", ...args, "-s", url]);
    expect(result).toMatchObject({ status, out: expect.stringMatching(expected) });
    expect(result.out + result.err).not.toContain("SECRET");
  });

  test("an unknown name fails, with where it looked and close names", () => {
    const { status, out } = skillspool(project(), ["why", "sqll", "-s", "."]);
    expect([status, out]).toEqual([1, expect.stringMatching(/not found.*Did you mean sql\?\nLooked in:/)]);
  });
});

describe("new", () => {
  test.each(["release-notes", "2048", "true", "菜谱"])("%s passes --strict, and is listed", (name) => {
    const root = tree();
    expect(skillspool(root, ["new", name, "--description", 'Says "hi": #1']).out).toBe(
      `.agents/skills/${name}/SKILL.md\n`,
    );
    expect(skillspool(root, ["validate", "--strict"]).out).toContain("no problems");
    expect(skillspool(root, ["list"]).out).toBe(`${name}\tSays "hi": #1\n`);
  });

  test("writes in the nearest standard folder", () => {
    const root = tree({ ".git/HEAD": "", ".claude/skills/a/SKILL.md": skillText("a"), "src/x": "" });
    skillspool(join(root, "src"), ["new", "b"]);
    expect(existsSync(join(root, ".claude/skills/b/SKILL.md"))).toBe(true);
  });

  test("never overwrites, and refuses a name against the rules", () => {
    const root = tree({ ...skillFiles("a"), "b/skill.md": "mine" });
    for (const name of ["a", "b"]) expect(skillspool(root, ["new", name, "-s", "."]).status).toBe(1);
    expect(readFileSync(join(root, "a/SKILL.md"), "utf8")).toBe(skillText("a"));
    expect(skillspool(root, ["new", "../My Skill"])).toMatchObject({
      status: 2,
      err: expect.stringContaining('Try "my-skill"'),
    });
  });
});
