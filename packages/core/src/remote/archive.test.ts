import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { packTar } from "modern-tar";
import { expect, test } from "vitest";
import { has } from "../../../../test/programs.ts";
import { PNG, skillText, tree } from "../../../../test/tree.ts";
import { Skills } from "../index.ts";
import { archive } from "./index.ts";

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
  ["is a link", () => tar({ name: "x", type: "symlink", linkname: "SKILL.md" })],
  ["is a link", () => tar({ name: "x", type: "link", linkname: "SKILL.md" })],
  ["is a link", () => zipSync({ "SKILL.md": SKILL, x: [SKILL, { os: 3, attrs: 0o120777 * 0x10000 }] })],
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
    "Zip64",
    () =>
      changed(zipSync({ "SKILL.md": SKILL }), (bytes, entry) => bytes.writeUInt32LE(0xffffffff, entry + 24)),
  ],
  [
    "Zip64",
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
