import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { codes, names, skillFiles, skillText, tree, write } from "../../../test/tree.ts";
import { explainSkill, validatePaths } from "../src/authoring/index.ts";
import { embedded, SkillCatalog, Skills, standardLocations } from "../src/index.ts";

const open = (source, options) => new Skills({ sources: [source], ...options });
const copies = (name, ...folders) =>
  Object.fromEntries(folders.map((folder) => [`${folder}/SKILL.md`, skillText(name, { body: folder })]));
const manifest = (name) => JSON.stringify({ name });
afterEach(() => vi.unstubAllEnvs());

test.each([
  ["a folder named as the skill", "z/deep/tax", "Copy of tax", "tax (1)"],
  ["a path through no hidden folder", "z/deep/tax", ".old/tax", ".claude/.cached/tax"],
  ["a standard folder, which counts as not hidden", ".claude/skills/tax", "a/b/c/tax"],
  ["the shallower", "z/tax", "a/9.0.0/tax"],
  [
    "the higher version",
    "kit/1.10.0/tax",
    "kit/1.9.0/tax",
    "kit/1.2.0/tax",
    "kit/1.10.0-rc.1/tax",
    "kit/unknown/tax",
  ],
  ["the higher version in a name", "kit-v10/tax", "kit-v9/tax"],
  ["the later prerelease", "2.0.0-rc.10/tax", "2.0.0-rc.9/tax", "2.0.0-beta.11/tax"],
  ["path order, where a number is no version", "week1/tax", "week2/tax"],
])("within a source a name goes to %s", async (_, winner, ...losers) => {
  expect((await open(embedded(copies("tax", ...losers, winner))).read("tax")).body).toBe(winner);
});

test.each([
  "_archive",
  "a/.archive",
  "_Archived",
  ".bak",
  ".bak-2026",
  ".backups",
  ".disabled",
  "old.bak",
  "__MACOSX",
  ".codex/skills/.system",
])("%s is skipped, and why says so", async (folder) => {
  const skills = open(tree({ ...copies("fax", `${folder}/fax`), ...skillFiles("archive", "backup") }));
  expect(names(await skills.list())).toEqual(["archive", "backup"]);
  expect((await explainSkill(skills, "fax")).candidates).toMatchObject([
    { state: "skipped", message: expect.stringContaining(folder) },
  ]);
});

test("a git worktree below a root is skipped, but not a submodule or a root that is one", async () => {
  const root = tree({
    ...copies("branch", "fix/skills/branch"),
    "fix/.git": "gitdir: /repo/.git/worktrees/fix\n",
    ...copies("module", "fix-lib/module"),
    "fix-lib/.git": "gitdir: /repo/.git/worktrees/fix/modules/lib\n",
  });
  expect([names(await open(root).list()), names(await open(join(root, "fix")).list())]).toEqual([
    ["module"],
    ["branch"],
  ]);
  expect((await explainSkill(open(root), "branch")).candidates[0].message).toContain(
    `inside ${join(root, "fix")},`,
  );
});

describe.each([
  ["a folder", (files) => tree(files)],
  ["a custom source", embedded],
])("plugins in %s", (_, make) => {
  const FILES = {
    ".claude-plugin/marketplace.json": JSON.stringify({
      plugins: [
        { name: "slack", source: "./slack" },
        { name: "zulip", source: "./", skills: ["./zulip/skills/setup"] },
        { name: "wrong", source: "./irc" },
      ],
    }),
    "irc/.claude-plugin/plugin.json": manifest("irc"),
    "matrix/plugin.json": manifest("matrix"),
    ...copies("setup", ...["irc", "matrix", "slack", "zulip"].map((plugin) => `${plugin}/skills/setup`)),
  };

  test("share a name: the winner keeps it, and each answers to plugin:name", async () => {
    const skills = open(make(FILES));
    expect(names(await skills.list())).toEqual(["matrix:setup", "setup", "slack:setup", "zulip:setup"]);
    expect(await skills.diagnostics()).toEqual([]);
    const catalog = new SkillCatalog([make(FILES)]);
    for (const plugin of ["irc", "matrix", "slack", "zulip"]) {
      expect((await skills.read(`${plugin}:setup`)).body).toBe(`${plugin}/skills/setup`);
      expect(catalog.get(`${plugin}:setup`).body).toBe(`${plugin}/skills/setup`);
    }
  });

  test("are filtered by either name, and take a mount's prefix", async () => {
    const listed = async (options) => names(await open(make(FILES), options).list());
    expect(await listed({ ignore: ["setup"] })).toEqual([]);
    expect(await listed({ ignore: ["{slack,zulip}:*"] })).toEqual(["matrix:setup", "setup"]);
    await expect(open(make(FILES), { ignore: ["irc:*"] }).read("irc:setup")).rejects.toThrow(
      "skill not found",
    );
    const mounted = open({ source: make(FILES), prefix: "team" }, { include: ["irc:*", "team:slack:*"] });
    expect(names(await mounted.list())).toEqual(["team:setup", "team:slack:setup"]);
    expect((await mounted.read("team:irc:setup")).body).toBe("irc/skills/setup");
  });

  test.each([true, false])("hide what Codex hides (recursive: %s)", async (recursive) => {
    const policies = {
      off: "interface:\n  display_name: Off\npolicy:\n  allow_implicit_invocation: false\n",
      flow: "\ufeffpolicy: { allow_implicit_invocation: false }\r\n",
      on: "policy:\n  allow_implicit_invocation: true\n  # allow_implicit_invocation: false\n",
      elsewhere: "notes:\n  allow_implicit_invocation: false\n",
    };
    const files = Object.entries(policies).map(([name, text]) => [`${name}/agents/openai.yaml`, text]);
    const skills = open(make({ ...skillFiles(...Object.keys(policies)), ...Object.fromEntries(files) }), {
      recursive,
    });
    expect(names(await skills.forModel().list())).toEqual(["elsewhere", "on"]);
    expect((await skills.read("off")).modelInvocable).toBe(false);
  });
});

test("a plugin's older version is shadowed, not listed, and a manifest above a root counts", async () => {
  const root = tree({
    ...copies("spec", "1.0.0/skills/spec", "1.1.0/skills/spec"),
    "1.0.0/.claude-plugin/plugin.json": manifest("kit"),
    "1.1.0/.claude-plugin/plugin.json": manifest("kit"),
  });
  expect([names(await open(root).list()), (await open(root).read("kit:spec")).body]).toEqual([
    ["spec"],
    "1.1.0/skills/spec",
  ]);
  expect((await open(join(root, "1.0.0/skills")).read("kit:spec")).body).toBe("1.0.0/skills/spec");
});

test("one name in two plugins is no error, and an edit to a manifest or a policy is seen", async () => {
  const root = tree({
    ...copies("x", "a/skills/x", "b/skills/x"),
    "a/plugin.json": manifest("a"),
    "b/plugin.json": manifest("b"),
  });
  expect((await validatePaths([root])).diagnostics).toEqual([]);
  const skills = open(root).forModel();
  expect(await skills.snapshot()).toBe(await skills.snapshot());
  write(root, {
    "b/plugin.json": manifest("c"),
    "a/skills/x/agents/openai.yaml": "policy:\n  allow_implicit_invocation: false",
  });
  expect(names(await skills.list())).toEqual(["c:x"]);
});

test.each([
  ["ci", "forge:ci"],
  ["pipelines", "forge:ci"],
  ["/boat_hire", "Boat Hire"],
])("the unknown name %s suggests %s", async (asked, meant) => {
  const skills = open(
    embedded({ ...copies("forge:ci", "pipelines"), ...copies("Boat Hire", "boat"), ...skillFiles("cd") }),
  );
  await expect(skills.read(asked)).rejects.toThrow(`Did you mean ${meant}?`);
});

test("a packed skill, and a link that Git checked out as text, get a note with the cause", async () => {
  const root = tree({
    ...skillFiles("unpacked"),
    "unpacked.skill": "PK",
    "unpacked/sample.zip": "PK poem/SKILL.md",
    "poem.skill": "PK",
    "song.zip": "PK song/SKILL.md",
    "photos.zip": "PK a.png",
    notes: "Read skills/a first.\n",
    "file/SKILL.md": "../../team/file/SKILL.md",
    folder: "../team/folder",
  });
  const causes = { poem: "archive", song: "archive", file: "core.symlinks", folder: "core.symlinks" };
  expect((await open(root).diagnostics()).map(({ severity, code }) => `${severity} ${code}`)).toEqual([
    "error link-as-text",
    "warning link-as-text",
    "warning packed-skill",
    "warning packed-skill",
  ]);
  for (const [name, cause] of Object.entries(causes))
    expect((await explainSkill(open(root), name)).candidates[0].message).toContain(cause);
  await expect(open(join(root, "folder")).list()).rejects.toThrow("core.symlinks");
});

test("why finds a skill by a link's name", async () => {
  const root = tree(copies("real", "store/real"), {
    "store/alias": "real",
    "claude/other": "../store/real",
    "claude/file/SKILL.md": "../../store/real/SKILL.md",
  });
  const skills = new Skills({ sources: [join(root, "claude"), join(root, "store")] });
  for (const name of ["alias", "other", "file"])
    expect((await explainSkill(skills, name)).candidates).toMatchObject([{ name: "real", state: "offered" }]);
});

test("virtual environments, caches and the Finder's files are not assets", async () => {
  const litter = [
    "scripts/.venv/a.py",
    "scripts/env/pyvenv.cfg",
    "scripts/env/a.py",
    "venv/a.py",
    "scripts/__pycache__/a.pyc",
    "b/.DS_Store",
    "b/._c.md",
    "__MACOSX/d",
  ];
  const skills = open(
    embedded({
      ...skillFiles("a"),
      "a/b/c.md": "",
      ...Object.fromEntries(litter.map((path) => [`a/${path}`, ""])),
    }),
  );
  expect(await skills.listAssets("a")).toEqual(["b/c.md"]);
  for (const path of litter) await expect(skills.readAsset("a", path)).rejects.toThrow("asset not found");
});

test("clients keep other folders at home than in a project, and two variables move them", () => {
  const root = tree();
  for (const name of ["CLAUDE_CONFIG_DIR", "CODEX_HOME", "XDG_CONFIG_HOME"]) vi.stubEnv(name, "");
  const places = (cwd) => standardLocations({ cwd: join(root, cwd), home: join(root, "home") });
  const at = (...folders) => folders.map((folder) => join(root, folder, "skills"));
  expect(places("app")).toEqual(
    expect.arrayContaining(
      at("app/.github", "app/.opencode", "home/.copilot", "home/.config/opencode", "home/.claude"),
    ),
  );
  for (const folder of at("home/.github", "app/.copilot")) expect(places("app")).not.toContain(folder);
  vi.stubEnv("CLAUDE_CONFIG_DIR", join(root, "work"));
  vi.stubEnv("CODEX_HOME", join(root, "codex"));
  expect(places("home")).toEqual(expect.arrayContaining(at("work", "codex")));
  for (const folder of at("home/.claude", "home/.codex")) expect(places("home")).not.toContain(folder);
});

test("a pattern that names a folder matches what is below it, and takes it out again", async () => {
  const skills = open(
    embedded({
      "a/SKILL.md": skillText("a", { extra: "paths: [src/api, 'packages/*/db', '!src/api/old']" }),
    }),
  );
  const matches = async (path) => (await skills.matchSkills([path])).length === 1;
  for (const path of ["src/api", "src/api/v1/users.ts", "packages/x/db/a.sql"])
    expect(await matches(path), path).toBe(true);
  for (const path of ["src/api2/a.ts", "lib/src/api/a.ts", "src/api/old/a.ts"])
    expect(await matches(path), path).toBe(false);
  expect(codes(await skills.diagnostics())).toEqual([]);
});

test("the standard folders are those that the manual lists, and XDG_CONFIG_HOME moves OpenCode's", () => {
  const root = tree({ "app/.git": "" });
  for (const name of ["CLAUDE_CONFIG_DIR", "CODEX_HOME"]) vi.stubEnv(name, "");
  vi.stubEnv("XDG_CONFIG_HOME", join(root, "xdg"));
  const both = [".agents", ".claude", ".cursor", ".codex", ".gemini"];
  expect(standardLocations({ cwd: join(root, "app"), home: join(root, "home") })).toEqual([
    ...[...both, ".github", ".opencode", ".windsurf", ".kiro"].map((each) =>
      join(root, "app", each, "skills"),
    ),
    ...[...both, ".copilot", "../xdg/opencode", ".codeium/windsurf", ".kiro"].map((each) =>
      join(root, "home", each, "skills"),
    ),
  ]);
});

test.each([
  [".claude-plugin", "1/2/3", "1/2/3/4"],
  [".codex-plugin", "", "1"],
  [".cursor-plugin", "", "1"],
])("a manifest in %s names the plugin for the source %j, but not for %j", async (folder, near, far) => {
  const root = tree({ [`${folder}/plugin.json`]: manifest("kit"), ...copies("a", "1/2/3/4/a") });
  expect((await open(join(root, near)).read("kit:a")).name).toBe("a");
  await expect(open(join(root, far)).read("kit:a")).rejects.toThrow("skill not found");
});

test("a name of 256 characters loads as written, and a longer one gives way to its folder's", async () => {
  const most = "N".repeat(256);
  const skills = open(embedded({ ...copies(most, "a"), ...copies(`${most}N`, "b") }));
  expect(names(await skills.list())).toEqual([most, "b"]);
});
