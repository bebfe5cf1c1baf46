import { randomBytes } from "node:crypto";
import {
  copyFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, test, vi } from "vitest";
import { INDEX, serveFolder } from "../../../../test/site.ts";
import {
  codes,
  manySkills,
  names,
  PNG,
  posix,
  skillFiles,
  skillText,
  tree,
  write,
} from "../../../../test/tree.ts";
import { SkillCatalog, Skills } from "../index.ts";
import { archive, remote } from "../sources/remote/index.ts";
import { packSkills } from "./index.ts";

const STORED = fileURLToPath(new URL("../../test/stored", import.meta.url));
/** What the stored samples were packed from. */
const FILES = {
  "pdf/SKILL.md": skillText("pdf", { extra: "globs: '*.pdf'\nwhen_to_use: For forms." }),
  "pdf/logo.png": PNG,
  "pdf/references/SKILL.md": "\ufeffAn asset\r\n",
  "pdf/docs/skill.md": "A page about skills",
  "pdf/.env": "SECRET",
  "pdf/inner/SKILL.md": skillText("inner"),
  "pdf/inner/notes.md": "Notes",
  "deploy/SKILL.md": skillText("deploy", { description: "Ships: now" }),
  "deploy/agents/openai.yaml": "policy:\n  allow_implicit_invocation: false\n",
};
const pack = (root, out, format, { skipBroken, ...options } = {} as Record<string, never>) =>
  packSkills(new Skills({ sources: [root], ...options }), { out, format, skipBroken });

function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = files.map((entry) => join(entry.parentPath, entry.name)).sort();
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, "latin1")]));
}

const READERS = {
  site: ["site", async (out) => remote((await serveFolder(out)).url)],
  module: ["skills.mjs", async (out) => (await import(pathToFileURL(out))).default],
};

describe.each(Object.entries(READERS))("a %s", (format, [name, sourceOf]) => {
  test.each(["as packed now", "as format 1 was stored"])("is read back whole, %s", async (when) => {
    const out = when.includes("now") ? join(tree(), name) : join(STORED, "1", name);
    if (when.includes("now")) await pack(tree(FILES), out, format);
    const skills = new Skills({ sources: [await sourceOf(out)] });
    expect(await skills.forModel().list()).toEqual([
      { name: "inner", description: "Does inner." },
      { name: "pdf", description: "Does pdf.", whenToUse: "For forms." },
    ]);
    expect(names(await skills.matchSkills(["a.pdf"]))).toEqual(["pdf"]);
    expect(await skills.read("deploy")).toMatchObject({
      description: "Ships: now",
      body: "Steps for deploy.\n",
    });
    expect((await skills.read("pdf")).content).toBe(FILES["pdf/SKILL.md"]);
    const assets = await skills.listAssets("pdf");
    expect(assets).toEqual(["docs/skill.md", "logo.png", "references/SKILL.md"]);
    for (const path of assets)
      expect(Buffer.from((await skills.readAsset("pdf", path)).bytes)).toEqual(
        Buffer.from(FILES[`pdf/${path}`]),
      );
  });

  test("keeps assets whose names mean something to a JavaScript object", async () => {
    const paths = ["0", "__proto__", "constructor"];
    const assets = Object.fromEntries(paths.map((path) => [`a/${path}`, `This is ${path}.`]));
    const out = join(tree(), name);
    await pack(tree({ ...skillFiles("a"), ...assets }), out, format);
    const skills = new Skills({ sources: [await sourceOf(out)] });
    expect(await skills.listAssets("a")).toEqual(paths);
    for (const path of paths) expect((await skills.readAsset("a", path)).content).toBe(`This is ${path}.`);
  });
});

test.each([
  ["site", ".", INDEX],
  ["module", "skills.ts", "skills.ts"],
  ["zip", ".", "pdf.zip"],
])("%s has the same bytes each time, and replaces only its own files", async (format, name, own) => {
  const [one, two, foreign] = [tree(), tree(), tree({ [own]: "Mine" })];
  for (const out of [one, one, two]) await pack(tree(FILES), join(out, name), format);
  expect(contentsOf(one)).toEqual(contentsOf(two));
  await expect(pack(tree(FILES), join(foreign, name), format)).rejects.toThrow(
    "was not written by skillspool pack",
  );
  expect(readFileSync(join(foreign, own), "utf8")).toBe("Mine");
});

test("it reports what it renames or leaves out, and a module keeps every name", async () => {
  const root = tree({
    ...skillFiles("Boat Hire", "boat_hire", "表", "secret"),
    "broken/SKILL.md": "",
    "big/SKILL.md": skillText("big"),
    "big/file": "x".repeat(101),
  });
  const options = { ignore: ["secret"], limits: { assetBytes: 100 }, skipBroken: true };
  const site = await pack(root, tree(), "site", options);
  expect(site.packed).toEqual(["boat-hire"]);
  expect(codes(site.diagnostics)).toEqual([
    "renamed",
    "asset-too-large",
    "not-packed",
    "no-frontmatter",
    "not-packed",
  ]);

  const out = join(tree(), "skills.js");
  await pack(root, out, "module", options);
  expect(names(new SkillCatalog([(await import(pathToFileURL(out))).default]).listSkills())).toEqual([
    "Boat Hire",
    "boat_hire",
    "表",
  ]);
  expect(() => new Skills({ sources: [{ skillspool: 2, files: {} }] })).toThrow("Update @skillspool/core");
});

test("a site keeps the artifacts of one index before, and each index gets a later second", async () => {
  const [root, out] = [tree(), tree({ ".well-known/agent-skills/mine.md": "" })];
  const seconds = new Set();
  for (const body of ["1", "2", "3"]) {
    await pack(write(root, { "a/SKILL.md": skillText("a", { body }) }), out);
    seconds.add(Math.floor(statSync(out + INDEX).mtimeMs / 1000));
  }
  const ends = Object.values(contentsOf(out)).map((text) => text.slice(-1));
  expect([ends.sort(), seconds.size]).toEqual([["", "", "\n", "2", "3"], 3]);
});

test("it writes nothing without skills, or inside one", async () => {
  const [root, out] = [tree({ "SKILL.md": skillText("a") }), tree()];
  await expect(pack(root, out, "site", { ignore: ["a"] })).rejects.toThrow("nothing was written");
  await expect(pack(root, join(root, "public"))).rejects.toThrow("lies inside the skill");
  expect([readdirSync(root), readdirSync(out)]).toEqual([["SKILL.md"], []]);
});

test("a zip has one folder and only the specification's keys, but a hidden skill stays hidden", async () => {
  const out = tree();
  expect(codes((await pack(tree(FILES), out, "zip")).diagnostics)).toEqual([
    "changed-header",
    "changed-header",
  ]);
  const bytesOf = (name) => readFileSync(join(out, `${name}.zip`));
  expect(Object.keys(unzipSync(bytesOf("inner")))).toEqual(["inner/SKILL.md", "inner/notes.md"]);
  const skills = new Skills({ sources: [archive(bytesOf("pdf")), archive(bytesOf("deploy"))] });
  expect(names(await skills.forModel().list())).toEqual(["pdf"]);
  expect((await skills.read("pdf")).frontmatter).toEqual({
    name: "pdf",
    description: "Does pdf.",
    metadata: { globs: "*.pdf", when_to_use: "For forms." },
  });
});

const FORMATS = { ...READERS, zip: ["zips", async (out) => archive(readFileSync(join(out, "a.zip")))] };

describe.each(Object.entries(FORMATS))("as a %s", (format, [name, sourceOf]) => {
  test("nothing is written if a skill cannot load, and the error names each one", async () => {
    const out = tree();
    await pack(tree(skillFiles("a", "b")), join(out, name), format);
    const before = contentsOf(out);
    const root = tree({
      ...skillFiles("a", "new", "z"),
      "a/more.md": "",
      "b/SKILL.md": "",
      "z/big": "x".repeat(101),
    });
    for (const place of [name, `new/${name}`])
      await expect(
        pack(root, join(out, place), format, { limits: { assetBytes: 100 } }),
      ).rejects.toMatchObject({
        code: "broken-skills",
        message: expect.stringMatching(/b.SKILL\.md:1: .*\n.*z.SKILL\.md: /),
      });
    expect([contentsOf(out), readdirSync(out)]).toEqual([before, [name]]);
  });

  test.runIf(process.platform === "linux")(
    "a file that readers could not serve is left out and named",
    async () => {
      const kept = ["NOTES.md", "notes.md", "references/SKILL.md", "skill.md", "sub/Q: notes.md", "sub/x"];
      const refused = ["Q: notes.md", "only/back\\slash", "\ufeffnotes.md"];
      const textOf = (path) => skillText("sample", { body: path });
      const files = [...kept, ...refused, "._x", "__MACOSX/x"].map((path) => [`a/${path}`, textOf(path)]);
      const root = tree(
        {
          ...skillFiles("a"),
          ...Object.fromEntries(files),
          "a/host.pem": "-----BEGIN EC PRIVATE KEY-----\n",
        },
        { "a/only/__MACOSX": "../sub", "a/guides": "references" },
      );
      writeFileSync(Buffer.concat([Buffer.from(`${root}/a/`), Buffer.of(0xff)]), "");
      const out = join(tree(), name);
      const { diagnostics } = await pack(root, out, format);
      expect(diagnostics.map(({ message }) => message.split(" is left out")[0]).sort()).toEqual(
        [
          ...refused,
          "host.pem",
          "\ufffd",
          "guides/SKILL.md",
          "only/__MACOSX/x",
          "only/__MACOSX/Q: notes.md",
        ].sort(),
      );
      const skills = new Skills({ sources: [await sourceOf(out)] });
      expect([await skills.listAssets("a"), await skills.diagnostics()]).toEqual([kept, []]);
      for (const path of kept) expect((await skills.readAsset("a", path)).content).toBe(textOf(path));
    },
  );

  // A header without a name grows when it is packed, and random bytes grow in a zip.
  test.each([
    ["skillBytes", 30, 10],
    ["frontmatterBytes", 25, 10],
    ["bundleBytes", 1030, 25],
    ["bundleFiles", 1, 1],
  ])("near the limit of %s, a skill is refused or reads back", async (limit, first, step) => {
    const root = tree({ "a/SKILL.md": "---\ndescription: D\n---\nBody", "a/data": randomBytes(1000) });
    const outcomes = new Set();
    for (let more = 0; more < 14; more++) {
      const [limits, out] = [{ [limit]: first + more * step }, join(tree(), name)];
      const outcome = await pack(root, out, format, { limits }).then(
        () => "packed",
        ({ code }) => code,
      );
      outcomes.add(outcome);
      if (outcome !== "packed") continue;
      const skills = new Skills({ sources: [await sourceOf(out)], limits });
      expect([(await skills.read("a")).body, await skills.listAssets("a")]).toEqual(["Body", ["data"]]);
    }
    expect([...outcomes]).toEqual(["broken-skills", "packed"]);
  });

  test.runIf(posix)("a hidden skill's file does not leave as another skill's asset", async () => {
    const hidden = skillText("b", { extra: "disable-model-invocation: true" });
    const root = tree(
      { ...skillFiles("a"), "a/b.md": hidden, "a/own.md": "" },
      { "b/SKILL.md": "../a/b.md" },
    );
    const out = join(tree(), name);
    await pack(root, out, format);
    expect(await new Skills({ sources: [await sourceOf(out)] }).listAssets("a")).toEqual(["own.md"]);
  });
});

test("an index that readers would not download, or a zip whose folder they would skip, is refused", async () => {
  const out = tree();
  const options = { limits: { bundleBytes: 1000 }, skipBroken: true };
  await expect(pack(tree(manySkills(9)), out, "site", options)).rejects.toThrow("the index passes the limit");
  await expect(pack(tree({ "a/SKILL.md": skillText("site-packages") }), out, "zip")).rejects.toThrow(
    "Rename",
  );
  expect(readdirSync(out)).toEqual([]);
});

test("hidden skills cost no more work each as there come to be more", async () => {
  const looksAt = async (count) => {
    const skills = new Skills({
      sources: [tree(manySkills(count, { extra: "disable-model-invocation: true" }))],
      maxAge: Infinity,
    });
    const [first] = await skills.list().then(() => skills.withView((view) => view.skills));
    const look = vi.fn(() => false);
    Object.defineProperty(first, "modelInvocable", { get: look });
    await packSkills(skills, { out: join(tree(), "skills.js"), format: "module" });
    return look.mock.calls.length;
  };
  expect(await looksAt(40)).toBe(await looksAt(4));
});

test("a withdrawn skill leaves a site at once, while the old version of a listed one stays", async () => {
  const out = tree();
  await pack(tree({ ...skillFiles("a", "b", "gone", "zipped"), "b/x": "", "zipped/x": "" }), out);
  const first = contentsOf(out);
  const { skills: entries } = JSON.parse(readFileSync(out + INDEX, "utf8"));
  const remaining = () => names(entries.filter(({ url }) => existsSync(join(out, INDEX, "..", url))));
  const root = tree({ "a/SKILL.md": skillText("a", { body: "New" }), ...skillFiles("b") });
  expect((await pack(root, out)).removed.sort()).toEqual(["gone", "zipped"]);
  expect(remaining()).toEqual(["a", "b"]);

  // A run that is killed after it has published the index leaves the withdrawn files behind.
  for (const [path, text] of Object.entries(first))
    if (path.includes("skillspool-")) writeFileSync(join(out, path), text, "latin1");
  await pack(root, out);
  expect(remaining()).toEqual(["a", "b"]);
});

describe("the zip of a withdrawn skill", () => {
  async function zipsAfter(files, options = undefined) {
    const out = tree({
      "mine.zip": zipSync({ "mine/SKILL.md": new Uint8Array() }),
      "empty.zip": "",
      "dir.zip/x": "",
    });
    await pack(tree(skillFiles("a", "b", "gone")), out, "zip");
    copyFileSync(join(out, "gone.zip"), join(out, "gone-v1.zip"));
    const before = readdirSync(out);
    const { removed } = await pack(tree({ ...skillFiles("a", "b"), ...files }), out, "zip", options);
    expect(before.filter((file) => !existsSync(join(out, file)))).toEqual(
      removed.map((name) => `${name}.zip`),
    );
    return removed;
  }

  test("is removed, but no zip that someone else wrote or copied", async () => {
    expect(await zipsAfter({})).toEqual(["gone"]);
  });

  test.each([{ include: ["a"] }, { ignore: ["no-such-skill"] }])(
    "stays under the filter %j",
    async (filter) => {
      expect(await zipsAfter({}, filter)).toEqual([]);
    },
  );

  test("stays if it may be that of a broken skill", async () => {
    expect(await zipsAfter({ "b/SKILL.md": "" }, { skipBroken: true })).toEqual(["gone"]);
    expect(await zipsAfter({ "other-folder/SKILL.md": "" }, { skipBroken: true })).toEqual([]);
  });
});

test("the skills of an optional source that is down do not count as withdrawn", async () => {
  const [published, out] = [tree(), tree()];
  await pack(tree(skillFiles("far")), published);
  const site = await serveFolder(published);
  const open = () =>
    new Skills({ sources: [tree(skillFiles("a")), { source: remote(site.url), optional: true }] });
  await packSkills(open(), { out, format: "zip" });
  site.intercept = (_, response) => response.writeHead(503).end();
  await expect(packSkills(open(), { out, format: "zip" })).rejects.toMatchObject({ code: "broken-skills" });
  await packSkills(open(), { out, format: "zip", skipBroken: true });
  expect(readdirSync(out).sort()).toEqual(["a.zip", "far.zip"]);
});

test("a run waits for the one that is writing, but not for one that was killed", async () => {
  const out = tree({ ".well-known/agent-skills/.skillspool-lock": "" });
  const folder = join(out, INDEX, "..");
  const packing = pack(tree(skillFiles("a")), out);
  await pack(tree(manySkills(50)), tree());
  expect(readdirSync(folder)).toEqual([".skillspool-lock"]);
  utimesSync(folder, 0, 0);
  await packing;
  expect(readdirSync(folder).sort()).toEqual(["index.json", expect.stringMatching(/\.md$/)]);
});

test.each([
  [true, {}],
  [true, { CNAME: "", ".git/HEAD": "", "v3/.nojekyll": "" }],
  [false, { "README.md": "" }],
  [false, { "_config.yml": "" }],
  [false, { "_posts/2027-01-01-a.md": "" }],
])("it is %s that a site gets a .nojekyll beside %j", async (expected, files) => {
  const out = tree(files);
  await pack(tree(skillFiles("a")), out);
  expect(existsSync(join(out, ".nojekyll"))).toBe(expected);
});

describe("what the first release packed", () => {
  const stored = join(STORED, "first-release");
  const ASSETS = {
    "assets/pixel.png": PNG,
    "references/crlf é.md": "\ufeffOne\r\nTwo\r\n",
    "scripts/.gitignore": "*.log\n",
    "scripts/run.sh": "#!/bin/sh\necho ran\n",
  };
  const zips = () =>
    readdirSync(join(stored, "zips")).map((file) => archive(readFileSync(join(stored, "zips", file))));

  test.each(["site", "module", "zip"])("opens whole as a %s, less a credential", async (format) => {
    const [name, sourceOf] = FORMATS[format];
    const skills = new Skills({ sources: format === "zip" ? zips() : [await sourceOf(join(stored, name))] });
    expect(names(await skills.list())).toEqual(["hidden", "plain", "tool"]);
    expect(names(await skills.forModel().list())).toEqual(["plain", "tool"]);
    for (const name of ["hidden", "plain", "tool"])
      expect((await skills.read(name)).body).toBe(`Steps for ${name}.\n`);
    expect(await skills.listAssets("tool")).toEqual(Object.keys(ASSETS));
    for (const [path, content] of Object.entries(ASSETS))
      expect(Buffer.from((await skills.readAsset("tool", path)).bytes)).toEqual(Buffer.from(content));
    await expect(skills.readAsset("tool", "prod.env")).rejects.toThrow("credentials");
    expect(await skills.diagnostics()).toEqual([]);
    const copy = join(tree(), "tool");
    await skills.copyTo("tool", copy);
    if (posix) expect(statSync(join(copy, "scripts/run.sh")).mode & 0o100).toBe(0o100);
  });

  test.each(["site", "zip"])("is known as pack's own when a %s is packed over it", async (format) => {
    const out = tree();
    cpSync(join(stored, FORMATS[format][0]), out, { recursive: true });
    expect((await pack(tree(skillFiles("plain")), out, format)).removed.sort()).toEqual(["hidden", "tool"]);
  });
});

describe("a broken side file", () => {
  const plugin = (manifest) => ({
    ...skillFiles("a"),
    "kit/.claude-plugin/plugin.json": manifest,
    "kit/skills/s/SKILL.md": skillText("s"),
  });
  const BROKEN = '{ "name": "kit", }';

  test.each([
    ["plugin.json", plugin(BROKEN), { ignore: ["other:*"] }],
    ["plugin.json", plugin(BROKEN), { include: ["a", "kit:*"] }],
    ["plugin.json", { ...plugin(BROKEN), ...skillFiles("s") }, {}],
    ["openai.yaml", { ...skillFiles("a", "s"), "s/agents/openai.yaml": "policy: [" }, {}],
  ])("that changes what is packed counts as broken (%#): %s", async (file, files, filter) => {
    const out = tree();
    await expect(pack(tree(files), out, "site", filter)).rejects.toMatchObject({
      code: "broken-skills",
      cause: [{ code: "broken-side-file", path: expect.stringContaining(file) }],
    });
    expect(readdirSync(out)).toEqual([]);
  });

  test.each([{}, { ignore: ["s"] }, { include: ["a"] }])(
    "that changes nothing is no error: %j",
    async (filter) => {
      expect((await pack(tree(plugin(BROKEN)), tree(), "site", filter)).packed).toContain("a");
    },
  );

  test("is skipped with its skill under skipBroken, and does not count in a skill that is filtered out", async () => {
    const root = tree({ ...skillFiles("a", "s"), "s/agents/openai.yaml": "" });
    for (const options of [{ skipBroken: true }, { ignore: ["s"] }])
      expect((await pack(root, tree(), "site", options)).packed).toEqual(["a"]);
  });
});

test.runIf(posix)("a file that the body names but that is not an asset is named", async () => {
  const body = "Read [this](ref.md), [that](defaults.env) and [notes](notes.md).";
  const root = tree(
    { "a/SKILL.md": skillText("a", { body }), "a/defaults.env": "", "a/notes.md": "é", "shared.md": "" },
    { "a/ref.md": "../shared.md" },
  );
  expect((await pack(root, tree())).diagnostics).toMatchObject([
    { code: "not-packed", message: expect.stringMatching(/left out.*ref\.md.*leads outside/) },
    { code: "not-packed", message: expect.stringMatching(/left out.*defaults\.env.*credentials/) },
  ]);
});
