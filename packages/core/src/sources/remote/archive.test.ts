import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { packTar } from "modern-tar";
import { expect, test } from "vitest";
import { has } from "../../../../../test/programs.ts";
import { INDEX, serveFolder } from "../../../../../test/site.ts";
import { codes, names, PNG, posix, skillText, tree } from "../../../../../test/tree.ts";
import { Skills } from "../../index.ts";
import { digestOf } from "../../model/digest.ts";
import { archive, remote } from "./index.ts";
import { SCHEMA } from "./site-index.ts";

const LONG = `references/${"long-".repeat(30)}é.md`;
const NOISE = Buffer.from(Array.from({ length: 200_000 }, (_, index) => (index * index) >> 7));
const FILES = {
  "SKILL.md": skillText("pdf"),
  "logo.png": PNG,
  [LONG]: "Long",
  empty: "",
  "noise.bin": NOISE,
};
const SKILL = Buffer.from(FILES["SKILL.md"]);
const open = (bytes, limits) => new Skills({ sources: [archive(bytes)], limits });
const tar = async (header) =>
  gzipSync(
    await packTar([
      { header: { name: "SKILL.md", size: SKILL.length }, body: SKILL },
      { header: { size: 0, ...header } },
    ]),
  );

const MAKERS = [
  ["tar --version", "tar -czf OUT IN"],
  ["tar --version", "tar --format=pax -czf OUT IN"],
  ["zip -v", "zip -qr OUT IN"],
  ["zip -v", "zip -fz -qr OUT IN"],
  ["tar --version", "tar -czf OUT IN && head -c 9000 /dev/zero >> OUT"],
  ["zip -v", "zip -0qr OUT IN"],
  ["zip -v", "zip -qr - IN | cat > OUT"],
  ["python3 --version", "python3 -m zipfile -c OUT IN"],
  ["python3 --version", "python3 -m tarfile -c OUT.tar.gz IN && mv OUT.tar.gz OUT"],
].filter(([check]) => has(check, "its archives"));

test.each(MAKERS)("an archive is read, with or without a wrapper folder: %s, %s", async (_, command) => {
  const root = tree(
    Object.fromEntries(Object.entries(FILES).map(([path, content]) => [`pdf/${path}`, content])),
  );
  for (const [cwd, folder] of [
    [root, "pdf"],
    [join(root, "pdf"), "."],
  ]) {
    const out = join(tree(), "a.skill");
    execSync(command.replaceAll("OUT", out).replace(" IN", ` ${folder}`), { cwd });
    const skills = open(readFileSync(out));
    expect(await skills.listAssets("pdf")).toEqual(["empty", "logo.png", "noise.bin", LONG]);
    for (const [path, content] of Object.entries(FILES))
      expect(Buffer.from((await skills.readAsset("pdf", path)).bytes).equals(Buffer.from(content))).toBe(
        true,
      );
  }
});

function changed(bytes, change) {
  const copy = Buffer.from(bytes);
  change(copy, copy.indexOf("PK\x01\x02"));
  return copy;
}

test.each([
  ["leads outside", () => zipSync({ "SKILL.md": SKILL, "../x": SKILL })],
  ["leads outside", () => zipSync({ "SKILL.md": SKILL, "a\\..\\..\\x": SKILL })],
  ["leads outside", () => tar({ name: "/etc/x" })],
  ["leads outside", () => tar({ name: "C:\\x" })],
  ["one path twice", () => tar({ name: "./SKILL.md" })],
  ["cut short", async () => (await tar({ name: "x" })).subarray(0, -12)],
  ["cut short", () => zipSync({ "SKILL.md": SKILL }).subarray(0, -4)],
  ["damaged", () => changed(zipSync({ "SKILL.md": SKILL }, { level: 0 }), (bytes) => bytes.write("X", 60))],
  [
    "damaged",
    () =>
      changed(zipSync({ "SKILL.md": new Uint8Array(5e6) }), (bytes, entry) =>
        bytes.writeUInt32LE(9, entry + 24),
      ),
  ],
  ["limits.bundleBytes", () => zipSync({ "SKILL.md": SKILL, x: new Uint8Array(2e6) })],
  [
    "limits.bundleBytes",
    async () => Buffer.concat([await tar({ name: "x" }), ...Array(4000).fill(gzipSync(Buffer.alloc(1e6)))]),
  ],
  [
    "limits.bundleFiles",
    () => zipSync(Object.fromEntries(Array.from({ length: 11 }, (_, index) => [`f${index}`, SKILL]))),
  ],
  [
    "damaged",
    () =>
      changed(zipSync({ "SKILL.md": SKILL }), (bytes, entry) => bytes.writeUInt32LE(0xffffffff, entry + 24)),
  ],
  [
    "damaged",
    () =>
      changed(zipSync({ "SKILL.md": SKILL }), (bytes) => bytes.writeUInt32LE(0xffffffff, bytes.length - 6)),
  ],
  [
    "encrypted",
    () => changed(zipSync({ "SKILL.md": SKILL }), (bytes, entry) => bytes.writeUInt16LE(1, entry + 8)),
  ],
  ["neither a zip", () => SKILL],
])("a bad archive is refused (%#): %s", async (reason, make) => {
  await expect(open(await make(), { bundleBytes: 1e6, bundleFiles: 10 }).list()).rejects.toMatchObject({
    code: "invalid-source",
    message: expect.stringContaining(reason),
  });
});

const LINK_KEEPERS = [
  ["tar --version", "tar -czf OUT pdf"],
  ["zip -v", "zip -qry OUT pdf"],
]
  .filter(([check]) => posix && has(check, "its archives"))
  .map(([, command]) => command);

function made(command, cwd) {
  const out = join(tree(), "a.skill");
  execSync(command.replaceAll("OUT", out), { cwd });
  return readFileSync(out);
}

async function asSite(bytes) {
  const entry = { name: "pdf", type: "archive", description: "D.", url: "/a", digest: await digestOf(bytes) };
  const site = await serveFolder(
    tree({ a: bytes, [INDEX]: JSON.stringify({ $schema: SCHEMA, skills: [entry] }) }),
  );
  return new Skills({ sources: [remote(site.url)] });
}

test.each(LINK_KEEPERS)(
  "a symlink gives what it gives on disk, to the host and to a model: %s",
  async (command) => {
    const links = {
      "pdf/file.md": "docs/a.md",
      "pdf/chain.md": "folder/../file.md",
      "pdf/folder": "docs",
      "pdf/round.md": "../pdf/docs/a.md",
      "pdf/docs/up": "..",
      "pdf/loop": "loop",
      "pdf/dangling": "nothing",
      "pdf/absolute": "/docs/a.md",
      "pdf/above": "../../pdf/docs/a.md",
      "pdf/env.md": ".env",
      "pdf/git.md": ".git/config",
      "pdf/git": ".git",
      "pdf/plan.md": "inner/plan.md",
      "pdf/nested": "inner",
      "pdf/SKILL.md": "README.md",
    };
    const files = {
      "pdf/README.md": SKILL,
      "pdf/docs/a.md": "A",
      "pdf/.env": "SECRET",
      "pdf/.git/config": "SECRET",
      "pdf/inner/SKILL.md": skillText("inner", { extra: "disable-model-invocation: true" }),
      "pdf/inner/plan.md": "Plan",
    };
    const root = tree(files, links);
    const bytes = made(command, root);
    const paths = [...Object.keys(links), "pdf/folder/a.md", "pdf/git/config", "pdf/nested/plan.md"];
    const seenBy = async (skills) => {
      const seen = { assets: await skills.listAssets("pdf") };
      for (const path of paths)
        seen[path] = await skills.readAsset("pdf", path.slice(4)).then(
          ({ content }) => content,
          () => "refused",
        );
      return seen;
    };
    const disk = new Skills({ sources: [root] });
    const [byHost, byModel] = [await seenBy(disk), await seenBy(disk.forModel())];
    expect(byHost).toMatchObject({ "pdf/chain.md": "A", "pdf/plan.md": "Plan", "pdf/env.md": "refused" });
    expect(byModel).toMatchObject({ "pdf/folder/a.md": "A", "pdf/plan.md": "refused" });
    for (const skills of [open(bytes), await asSite(bytes)]) {
      expect(await seenBy(skills)).toEqual(byHost);
      expect(await seenBy(skills.forModel())).toEqual(byModel);
      const skipped = (await skills.diagnostics()).filter(({ code }) => code === "skipped-entry");
      expect(skipped.map(({ path }) => path.split("/pdf/")[1])).toEqual([
        "above",
        "absolute",
        "dangling",
        "loop",
      ]);
    }
  },
);

test.each(LINK_KEEPERS)("a symlink that leaves its skill, or is in none, is skipped: %s", async (command) => {
  const root = tree(
    { "pdf/a/SKILL.md": skillText("a"), "pdf/a/inner/plan.md": "Plan", "pdf/ab/x.md": skillText("x") },
    { "pdf/a/x.md": "../ab/x.md", "pdf/.claude/a": "../a", "pdf/a/inner/SKILL.md": "../../ab/x.md" },
  );
  const skills = open(made(command, root));
  expect(names(await skills.list())).toEqual(["a"]);
  expect(await skills.forModel().listAssets("a")).toEqual([]);
  const skipped = (await skills.diagnostics()).filter(({ code }) => code === "skipped-entry");
  expect(skipped.map(({ path }) => path)).toEqual(
    [".claude/a", "a/inner/SKILL.md", "a/x.md"].map((path) => `archive:/pdf/${path}`),
  );
});

test("symlinks that each lead through the last one twice cannot multiply the work", async () => {
  const links = Array.from({ length: 38 }, (_, index) => [`l${index + 1}`, symlink(`l${index}/l${index}`)]);
  const skills = open(
    zipSync({ "SKILL.md": SKILL, a: SKILL, l0: symlink("."), ...Object.fromEntries(links) }),
  );
  expect(await skills.listAssets("pdf")).toEqual(["a"]);
  expect((await skills.readAsset("pdf", "l38/a")).content).toBe(FILES["SKILL.md"]);
});

test.runIf(LINK_KEEPERS.length === 2)(
  "a hard link is a file within the limits, and a pipe is skipped",
  async () => {
    const root = tree({ "pdf/SKILL.md": SKILL, "pdf/a": NOISE });
    const bytes = made("ln pdf/a pdf/b && mkfifo pdf/pipe && tar -czf OUT pdf pdf/a", root);
    expect(await open(bytes).listAssets("pdf")).toEqual(["a", "b"]);
    for (const path of ["a", "b"])
      expect(NOISE.equals((await open(bytes).readAsset("pdf", path)).bytes)).toBe(true);
    expect(await open(bytes).diagnostics()).toMatchObject([
      { code: "skipped-entry", path: "archive:/pdf/pipe" },
    ]);
    await expect(open(bytes, { bundleBytes: 300_000 }).list()).rejects.toThrow("bundleBytes");
  },
);

test.runIf(process.platform === "linux").each(LINK_KEEPERS)(
  "a name that is not UTF-8 gets a diagnostic: %s",
  async (command) => {
    const root = tree({ "pdf/SKILL.md": SKILL, "pdf/Q: notes.md": "Q" });
    const touch = String.raw`touch $(printf 'pdf/caf\351.md pdf/\351.md pdf/\350.md')`;
    const skills = open(made(`${touch} && LC_ALL=C ${command}`, root));
    expect(codes(await skills.diagnostics())).toEqual(["name-not-utf8", "name-not-utf8"]);
    expect(await skills.listAssets("pdf")).toEqual(["Q: notes.md", "caf\ufffd.md"]);
  },
);

test("a name with a colon is no drive", async () => {
  expect(names(await open(await tar({ name: "Q: notes.md" })).list())).toEqual(["pdf"]);
});

test.each([
  ["__.md", "表格.md"],
  ["renamed.md", "renamed.md"],
])("a zip's Unicode path field counts while it belongs to the plain name: %s", async (plain, expected) => {
  const field = Buffer.concat([Buffer.of(1, 0, 0, 0, 0), Buffer.from("表格.md")]);
  field.writeUInt32LE(crc32("__.md"), 1);
  const bytes = zipSync({ "SKILL.md": SKILL, [plain]: [SKILL, { extra: { 28789: field } }] });
  expect(await open(bytes).listAssets("pdf")).toEqual([expected]);
});

test.each([0, 100_000, 17_000_000])(
  "a padded tar.gz is read, whatever zeros its own size ends in: %d",
  async (size) => {
    const packed = await packTar([
      { header: { name: "SKILL.md", size: SKILL.length }, body: SKILL },
      { header: { name: "a", size }, body: new Uint8Array(size) },
    ]);
    const padded = Buffer.concat([gzipSync(packed), Buffer.alloc(9000)]);
    expect(await open(padded).listAssets("pdf")).toEqual(["a"]);
  },
);

const symlink = (target) => [Buffer.from(target), { os: 3, attrs: 0o120777 * 0x10000 }];
const HIDES = Buffer.from("policy:\n  allow_implicit_invocation: false\n");
const ALLOWS = Buffer.from("policy:\n  allow_implicit_invocation: true\n");

test.each([
  [[], ["broken-side-file"], { "pdf/agents/openai.yaml": symlink("../../c.yaml"), "c.yaml": ALLOWS }],
  [[], ["broken-side-file"], { "pdf/agents": symlink("../common"), "common/openai.yaml": ALLOWS }],
  [[], ["broken-side-file"], { "pdf/agents/openai.yaml": symlink("nothing") }],
  [[], ["broken-side-file"], { "pdf/agents/openai.yaml": [HIDES, { os: 3, attrs: 0o010644 * 0x10000 }] }],
  [[], [], { "pdf/agents/openai.yaml": symlink("../c.yaml"), "pdf/c.yaml": HIDES }],
  [[], [], { "pdf/agents": symlink("common"), "pdf/common/openai.yaml": HIDES }],
  [["pdf"], [], { "pdf/agents/openai.yaml": symlink("../c.yaml"), "pdf/c.yaml": ALLOWS }],
  [["pdf"], [], { "pdf/agents": symlink("common"), "pdf/common/other.md": HIDES }],
])(
  "a symlinked policy is followed inside its skill, and otherwise fails closed (%#)",
  async (offered, found, files) => {
    const bytes = zipSync({ "pdf/SKILL.md": SKILL, ...files });
    for (const skills of [open(bytes), await asSite(bytes)]) {
      await skills.read("pdf");
      expect(names(await skills.forModel().list())).toEqual(offered);
      expect(codes(await skills.diagnostics())).toEqual(found);
    }
  },
);

test.each([
  [".claude-plugin/plugin.json", "../real/plugin.json"],
  [".claude-plugin", "real"],
  ["plugin.json", "real/plugin.json"],
])("a skipped symlink at %s does not let a plugin's skill past a filter", async (path, target) => {
  const files = { "skills/pdf/SKILL.md": SKILL, "real/plugin.json": Buffer.from('{"name":"acme"}') };
  const sources = [archive(zipSync({ ...files, [path]: symlink(target) }))];
  const skills = new Skills({ sources, ignore: ["acme:*"] });
  expect(await skills.list()).toEqual([]);
  expect(new Set(codes(await skills.diagnostics()))).toEqual(new Set(["broken-side-file"]));
});
