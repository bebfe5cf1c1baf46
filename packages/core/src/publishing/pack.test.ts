import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { INDEX, serveFolder } from "../../../../test/site.ts";
import { codes, names, PNG, skillFiles, skillText, tree, write } from "../../../../test/tree.ts";
import { SkillCatalog, Skills } from "../index.ts";
import { archive, remote } from "../remote/index.ts";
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
const pack = (root, out, format, options) =>
  packSkills(new Skills({ sources: [root], ...options }), { out, format });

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
  const options = { ignore: ["secret"], limits: { assetBytes: 100 } };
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
  expect([ends.sort(), seconds.size]).toEqual([["", "\n", "2", "3"], 3]);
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

test("a withdrawn skill stays on a site, unlisted, until the next change, and its zip stays for good", async () => {
  const [site, zips] = [tree(), tree()];
  const publish = async (...kept) => {
    await pack(tree(skillFiles(...kept)), site);
    await pack(tree(skillFiles(...kept)), zips, "zip");
    return [readFileSync(site + INDEX, "utf8"), JSON.stringify(contentsOf(site))];
  };
  await publish("a", "old");
  expect(await publish("a")).toEqual([
    expect.not.stringContaining("Does old"),
    expect.stringContaining("Steps for old"),
  ]);
  expect((await publish("a", "b")).join()).not.toContain("Steps for old");
  expect(readdirSync(zips).sort()).toEqual(["a.zip", "b.zip", "old.zip"]);
});
