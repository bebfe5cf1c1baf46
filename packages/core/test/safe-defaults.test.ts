import fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { INDEX, serveFolder } from "../../../test/site.ts";
import { database } from "../../../test/source.ts";
import { codes, manySkills, names, posix, skillFiles, skillText, tree, write } from "../../../test/tree.ts";
import { explainSkill, validatePaths } from "../src/authoring/index.ts";
import { embedded, InvalidSourceError, Skills } from "../src/index.ts";
import { packSkills } from "../src/publishing/index.ts";
import { remote } from "../src/sources/remote/index.ts";

const HIDE = "policy:\n  allow_implicit_invocation: false\n";
const SHOW = "policy:\n  allow_implicit_invocation: true\n";
const open = (source, options) => new Skills({ sources: [source], ...options });
const offered = async (skills) => names(await skills.forModel().list());
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

describe.runIf(posix)("a tenant's symlink", () => {
  const shared = () => open(embedded(skillFiles("common")));
  const tenants = (links) =>
    tree({ "acme/own/SKILL.md": skillText("own"), "globex/merger/SKILL.md": skillText("merger") }, links);

  test.each([
    ["the folder above", { "acme/up": ".." }],
    ["another tenant's skill", { "acme/theirs": "../globex/merger" }],
    ["another tenant's SKILL.md", { "acme/theirs/SKILL.md": "../../globex/merger/SKILL.md" }],
    ["a ConfigMap's data", { "acme/volume/..data": "../../globex" }],
  ])("to %s is not followed, unless the mount allows it", async (_, links) => {
    const own = join(tenants(links), "acme");
    const skills = new Skills({ sources: [own, { source: shared(), prefix: "all" }] });
    expect(names(await skills.list())).toEqual(["all:common", "own"]);
    expect(codes(await skills.diagnostics())).toEqual(["link-outside-source"]);
    expect((await explainSkill(skills, "merger")).candidates).toEqual([]);
    expect(names(await open({ source: own, links: "inside" }).list())).toEqual(["own"]);
    for (const sources of [[own], [{ source: own, links: "anywhere" }, shared()]])
      expect(names(await new Skills({ sources }).list())).toContain("merger");
  });

  test("that stays inside is followed, also when the folder itself is reached by one", async () => {
    const root = tree({ "v1/.bak/a/SKILL.md": skillText("a") }, { current: "v1", "v1/a": ".bak/a" });
    expect(names(await new Skills({ sources: [join(root, "current"), shared()] }).list())).toEqual([
      "a",
      "common",
    ]);
  });

  test.runIf(process.platform === "linux")(
    "that replaces a folder in mid-scan lists nothing outside",
    async () => {
      const root = tenants({});
      const { openSync } = fs;
      vi.spyOn(fs, "openSync").mockImplementation((path, ...rest) => {
        if (
          path === join(root, "acme/own/SKILL.md") &&
          !fs.lstatSync(join(root, "acme/own")).isSymbolicLink()
        ) {
          fs.renameSync(join(root, "acme/own"), join(root, "gone"));
          fs.symlinkSync("../globex/merger", join(root, "acme/own"));
        }
        return openSync(path, ...rest);
      });
      expect(await open({ source: join(root, "acme"), links: "inside" }).list()).toEqual([]);
    },
  );

  test("cannot be confined once a Skills has scanned it", () => {
    expect(() => open({ source: shared(), links: "inside" })).toThrow("has scanned its own folders");
    expect(() => open({ source: ".", links: true })).toThrow(TypeError);
  });
});

describe("a broken manifest", () => {
  test.each([
    ["plugin.json", '{\n  "name": "internal",\n}', "not valid JSON"],
    ["plugin.json", "", "empty"],
    ["plugin.json", '{ "name": "two words" }', "no usable name"],
    ["plugin.json", Buffer.from('\ufeff{"name":"internal"}', "utf16le"), "not UTF-8"],
    ["marketplace.json", '{ "plugins": [', "not valid JSON"],
  ])("leaves its skills out under a filter with a colon: %s, %j", async (file, content, reason) => {
    const files = {
      [`kit/.claude-plugin/${file}`]: content,
      ...skillFiles("free"),
      "kit/skills/pay/SKILL.md": skillText("pay"),
    };
    const root = tree(files);
    for (const source of [root, embedded(files)]) {
      const skills = open(source, { ignore: ["internal:*"] });
      expect(names(await skills.list())).toEqual(["free"]);
      expect(await skills.diagnostics()).toMatchObject([
        {
          code: "broken-side-file",
          path: expect.stringContaining(file),
          message: expect.stringContaining(reason),
        },
      ]);
      expect((await explainSkill(skills, "pay")).candidates[0].message).toContain("manifest is broken");
      expect(names(await open(source, { ignore: ["draft-*"] }).list())).toEqual(["free", "pay"]);
    }
    expect(codes((await validatePaths([root])).diagnostics)).toEqual(["broken-side-file"]);
  });

  test("counts above the source too, until it is fixed", async () => {
    const root = tree({ ".claude-plugin/plugin.json": "{", "skills/pay/SKILL.md": skillText("pay") });
    const skills = open(join(root, "skills"), { ignore: ["internal:*"] });
    expect([await skills.list(), codes(await skills.diagnostics())]).toEqual([[], ["broken-side-file"]]);
    write(root, { ".claude-plugin/plugin.json": '\ufeff{ "name": "public" }\r\n' });
    expect((await skills.read("public:pay")).name).toBe("pay");
  });

  test("is reported when its plugin is one skill", async () => {
    const skills = open(embedded({ ...skillFiles("a"), "a/.codex-plugin/plugin.json": "{" }), {
      ignore: ["x:*"],
    });
    expect([await skills.list(), codes(await skills.diagnostics())]).toEqual([[], ["broken-side-file"]]);
  });
});

test("a marketplace may name a skill by its SKILL.md, or by one path", async () => {
  const plugins = [
    { name: "post", source: "./", skills: ["./mail/SKILL.md"] },
    { name: "wire", source: "./", skills: "./fax" },
  ];
  const files = {
    ...skillFiles("mail", "fax", "other"),
    ".claude-plugin/marketplace.json": JSON.stringify({ plugins }),
  };
  expect(names(await open(embedded(files), { ignore: ["post:*", "wire:*"] }).list())).toEqual(["other"]);
});

describe("agents/openai.yaml", () => {
  test.each([
    ["UTF-16", Buffer.from(`\ufeff${HIDE}`, "utf16le")],
    ["invalid YAML", 'interface:\n  display_name: "Wipe\n'],
    ["an unclear value", "policy:\n  allow_implicit_invocation: flase\n"],
    ["a policy that is no mapping", "policy: explicit\n"],
    ["a symlink that Git checked out as text", "../../shared/openai.yaml"],
    ["a key that is not indented", "policy:\nallow_implicit_invocation: false\n"],
    ["a misspelt key", "policy:\n  allow-implicit-invocation: false\n"],
    ["a policy that is indented", "interface:\n  policy:\n    allow_implicit_invocation: false\n"],
    ["nothing", ""],
    ["a policy past the limit", `${"# padding\n".repeat(7000)}${HIDE}`],
  ])("with %s hides its skill, and is reported", async (_, content) => {
    const skills = open(tree({ ...skillFiles("wipe"), "wipe/agents/openai.yaml": content }));
    expect([await offered(skills), names(await skills.list())]).toEqual([[], ["wipe"]]);
    expect(codes(await skills.diagnostics())).toEqual(["broken-side-file"]);
  });

  test.each(["# Nothing yet\n", "policy:\n", 'interface:\r\n  display_name: "A"\r\n', SHOW])(
    "with %j hides nothing",
    async (content) => {
      const skills = open(embedded({ ...skillFiles("a"), "a/agents/openai.yaml": content }));
      expect([await offered(skills), await skills.diagnostics()]).toEqual([["a"], []]);
    },
  );

  test("that may not be read hides its skill", async () => {
    const source = database({ ...skillFiles("a"), "a/agents/openai.yaml": SHOW }, (_, path) => {
      if (path.endsWith(".yaml")) throw Object.assign(new Error("no"), { code: "EACCES" });
    });
    expect(await offered(open(source))).toEqual([]);
  });

  test.runIf(posix).each([true, false])("is read through symlinks (recursive: %s)", async (recursive) => {
    const store = tree({ "hide/openai.yaml": HIDE, "show/openai.yaml": SHOW });
    const root = tree(skillFiles("a", "b", "c", "dead-file", "dead-folder", "shown"), {
      "a/agents": join(store, "hide"),
      "b/agents": join(store, "hide"),
      "c/agents/openai.yaml": join(store, "hide/openai.yaml"),
      "dead-file/agents/openai.yaml": "nowhere",
      "dead-folder/agents": "nowhere",
      "shown/agents": join(store, "show"),
    });
    const skills = open(root, { recursive });
    expect(await offered(skills)).toEqual(["shown"]);
    expect(codes(await skills.diagnostics())).toEqual(["broken-side-file", "broken-side-file"]);
    expect(await offered(open({ source: root, links: "inside" }, { recursive }))).toEqual([]);
  });
});

test("only Codex's own .system folder is skipped", async () => {
  const places = ["repo", ".codex", "moved", "copied"];
  const files = places.map((place) => [`${place}/skills/.system/a/SKILL.md`, skillText(`in${place}`)]);
  const root = tree({
    ...Object.fromEntries(files),
    "copied/skills/.system/.codex-system-skills.marker": "",
  });
  vi.stubEnv("CODEX_HOME", join(root, "moved"));
  expect(names(await open(root).list())).toEqual(["inrepo"]);
});

test.runIf(process.platform === "linux").each([
  ["a manifest above the source", ".claude-plugin/plugin.json", '{"name":"banned"}', () => {}],
  [
    "a symlinked policy",
    "policy",
    HIDE,
    (root) => write(root, { policy: SHOW }, { "skills/s7/agents/openai.yaml": "../../../policy" }),
  ],
  [
    "a new file in a symlinked folder",
    "all/openai.yaml",
    HIDE,
    (root) => write(root, { "all/x": "" }, { "skills/s7/agents": "../../all" }),
  ],
  [
    "a policy in a watched folder",
    "skills/s7/agents/openai.yaml",
    HIDE,
    (root) => write(root, { "skills/s7/agents/x": "" }),
  ],
  [
    "a hard link",
    "copy",
    skillText("s7", { extra: "disable-model-invocation: true" }),
    (root) => fs.linkSync(join(root, "skills/s7/SKILL.md"), join(root, "copy")),
  ],
])("in a watched tree, an edit to %s shows at once", async (_, path, content, prepare) => {
  for (const recursive of [true, false]) {
    const root = tree();
    write(join(root, "skills"), manySkills(60));
    prepare(root);
    const skills = open(join(root, "skills"), { ignore: ["banned:*"], maxAge: 1, recursive });
    onTestFinished(() => skills.close());
    for (let round = 0; round < 3; round++)
      expect(await sleep(25).then(() => offered(skills))).toContain("s7");
    write(root, { [path]: content });
    await sleep(5);
    expect(await offered(skills)).not.toContain("s7");
  }
});

describe("an optional source that is no folder", () => {
  function beside(options) {
    const state = { failure: undefined };
    const source = database(skillFiles("far"), () => state.failure?.());
    const skills = new Skills({
      sources: [tree(skillFiles("local")), { source, optional: true }],
      ...options,
    });
    return Object.assign(state, { source, skills });
  }
  const down = () => Promise.reject(new Error("CANARY"));

  test("keeps its last skills for an hour of failure, then has none, and recovers", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const state = beside();
    const { skills } = state;
    await skills.list();
    state.failure = down;
    expect(await skills.snapshot()).toBe(await skills.snapshot());
    expect(names(await skills.list())).toEqual(["far", "local"]);
    expect(await skills.diagnostics()).toMatchObject([{ code: "source-failed", path: "db://skills" }]);
    expect(JSON.stringify(await skills.diagnostics())).not.toContain("CANARY");
    expect(names(await skills.search("local"))).toEqual(["local"]);
    await expect(skills.read("far")).rejects.toThrow(InvalidSourceError);
    vi.advanceTimersByTime(3_600_000);
    expect([names(await skills.list()), codes(await skills.diagnostics())]).toEqual([
      ["local"],
      ["source-failed"],
    ]);
    state.failure = undefined;
    expect([names(await skills.search("steps")), await skills.diagnostics()]).toEqual([["far", "local"], []]);
  });

  test("that hangs is waited for once, and then retried in the background", async () => {
    const state = beside({ limits: { sourceTimeout: 1100 } });
    let waiting = 0;
    state.failure = () => new Promise(() => waiting++);
    await state.skills.list();
    vi.useFakeTimers({ toFake: ["setTimeout"] });
    expect([names(await state.skills.list()), waiting]).toEqual([["local"], 2]);
  });

  test("loses its skills at once when a site refuses the credential", async () => {
    const out = tree();
    await packSkills(open(embedded(skillFiles("far"))), { out });
    const site = await serveFolder(out);
    const skills = open({ source: remote(site.url), optional: true });
    expect(names(await skills.list())).toEqual(["far"]);
    site.intercept = (path, response) => path === INDEX && response.writeHead(401).end();
    expect([await skills.list(), codes(await skills.diagnostics())]).toEqual([[], ["source-failed"]]);
  });
});

test("an optional folder that fails still rejects", async () => {
  const skills = open({ source: tree(skillFiles("a")), optional: true });
  vi.spyOn(fs, "readdirSync").mockImplementationOnce(() => {
    throw Object.assign(new Error("disk"), { code: "EIO" });
  });
  await expect(skills.list()).rejects.toThrow(InvalidSourceError);
});

describe("a subscriber", () => {
  test.each([
    ["a folder that has never been scanned", {}, () => {}],
    [
      "a maxAge of Infinity and no watchers",
      { maxAge: Infinity },
      () => vi.spyOn(fs, "statfsSync").mockReturnValue({ type: 0 }),
    ],
    ["a derived Skills that is closed", {}, (skills) => skills.forModel().close()],
  ])("is told of each edit with %s", async (_, options, prepare) => {
    const root = tree(skillFiles("a"));
    const skills = open(root, options);
    const listener = vi.fn();
    onTestFinished(skills.subscribe(listener));
    prepare(skills);
    for (const [index, name] of ["b", "c"].entries()) {
      write(root, skillFiles(name));
      await vi.waitFor(() => expect(listener).toHaveBeenCalledTimes(index + 1), 4000);
    }
    expect(names(listener.mock.lastCall[0].skills)).toEqual(["a", "b", "c"]);
  });
});
