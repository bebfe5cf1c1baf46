import { describe, expect, test } from "vitest";
import { codes, names, PNG, skillText, tree } from "../../../../../test/tree.ts";
import { embedded, PathTraversalError, SkillLimitError, SkillNotFoundError, Skills } from "../../index.ts";

/** What a user would write for a bucket: asynchronous, and with promises of its own kind. */
function remote(files) {
  const inner = embedded(files);
  const later = (work) => ({
    // biome-ignore lint/suspicious/noThenProperty: it stands for a database client's promise.
    then: (resolve, reject) => new Promise(setImmediate).then(work).then(resolve, reject),
  });
  return {
    location: "s3://team/skills",
    list: (folder) => later(() => [...inner.list(folder)].reverse()),
    stat: (path) => later(() => inner.stat(path)),
    read: (path) => later(() => inner.read(path, Infinity)),
  };
}

/** The same as one call that gives every file, with the markers that a bucket keeps for folders. */
function bucket(files) {
  const all = Object.entries(files).map(([path, content]) => ({
    path,
    size: Buffer.byteLength(content),
    version: "1",
  }));
  const { location, read } = remote(files);
  return { location, read, files: async () => [{ path: "pdf/", size: 0, version: "1" }, ...all] };
}

const FILES = {
  "pdf/SKILL.md": skillText("pdf", { extra: "globs: '*.pdf'", body: "Merge and rotate pages." }),
  "pdf/references/forms.md": "Forms",
  "pdf/references/sample/SKILL.md": skillText("sample"),
  "pdf/logo.png": PNG,
  "pdf/.env": "SECRET",
  "pdf/inner/SKILL.md": skillText("inner", { extra: "disable-model-invocation: true" }),
  "pdf/inner/notes.md": "Private",
  "old/pdf/SKILL.md": skillText("pdf"),
  "node_modules/dep/SKILL.md": skillText("dep"),
  "broken/SKILL.md": "No header",
};

describe.each([
  ["a directory", (files) => tree(files)],
  ["embedded files", embedded],
  ["a remote source", remote],
  ["a bucket", bucket],
  ["another Skills", (files, options) => new Skills({ sources: [tree(files)], ...options })],
  ["a mount", (files) => ({ source: tree(files), optional: true })],
])("%s", (_, make) => {
  const open = (options) => new Skills({ sources: [make(FILES, options)], ...options });

  test("lists, reads, matches and searches by the same rules", async () => {
    const skills = open();
    expect(names(await skills.list())).toEqual(["inner", "pdf"]);
    expect(codes(await skills.diagnostics())).toEqual(["no-frontmatter", "shadowed"]);
    expect(await skills.read("pdf")).toMatchObject({
      content: FILES["pdf/SKILL.md"],
      path: expect.stringMatching(/pdf.SKILL\.md$/),
    });
    expect(names(await skills.matchSkills(["a/b.pdf"]))).toEqual(["pdf"]);
    expect(names(await skills.search("rotating"))).toEqual(["pdf"]);
    expect(await skills.snapshot()).toBe(await skills.snapshot());
  });

  test("gives assets unchanged, and as text only if they are", async () => {
    const skills = open();
    expect(await skills.readAsset("pdf", "./references\\forms.md")).toMatchObject({
      path: "references/forms.md",
      mediaType: "text/markdown",
      content: "Forms",
    });
    (await skills.readAsset("pdf", "logo.png")).bytes.fill(0);
    expect(await skills.readAsset("pdf", "logo.png")).toEqual({
      path: "logo.png",
      mediaType: "image/png",
      bytes: new Uint8Array(PNG),
    });
  });

  test("keeps to the sandbox and the limits", async () => {
    const skills = open({ limits: { assetBytes: 4 } });
    for (const path of [".env", "../broken/SKILL.md"])
      await expect(skills.readAsset("pdf", path)).rejects.toThrow(PathTraversalError);
    for (const path of ["nope", "references", "logo.png/x"])
      await expect(skills.readAsset("pdf", path)).rejects.toThrow(SkillNotFoundError);
    await expect(skills.readAsset("pdf", "references/forms.md")).rejects.toThrow(SkillLimitError);
  });

  test.each([true, false])(
    "withholds an inner skill from its parent's assets (recursive: %s)",
    async (recursive) => {
      const own = ["logo.png", "references/forms.md", "references/sample/SKILL.md"];
      expect(await open({ recursive }).listAssets("pdf")).toEqual([
        "inner/SKILL.md",
        "inner/notes.md",
        ...own,
      ]);
      for (const skills of [
        open({ recursive }).forModel(),
        open({ recursive, ignore: ["in*"] }),
        open({ recursive, include: ["pdf"] }),
      ]) {
        expect(await skills.listAssets("pdf")).toEqual(own);
        await expect(skills.readAsset("pdf", "inner/notes.md")).rejects.toThrow(
          "asset not found: inner/notes.md",
        );
      }
    },
  );
});

test("two embedded sources with the same paths stay apart", async () => {
  const source = (name) => embedded({ "a/SKILL.md": skillText(name) });
  expect(names(await new Skills({ sources: [source("one"), source("two")] }).list())).toEqual(["one", "two"]);
});

test("embedded refuses paths that leave it or clash", () => {
  expect(() => embedded({ "../x": "" })).toThrow(TypeError);
  expect(() => embedded({ a: "", "a/b": "" })).toThrow("clashes");
});
