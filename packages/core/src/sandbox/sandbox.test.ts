import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readdirSync, renameSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { posix, skillText, tree, write } from "../../../../test/tree.ts";
import { PathTraversalError, SkillError, Skills } from "../index.ts";
import { resolvesAgain } from "../node/verified.ts";

const PRIVATE = [
  ...[
    ".env",
    ".secret",
    ".github/ci.template",
    "a/.env",
    "a/.ENV.local",
    "a/.npmrc",
    "a/.netrc",
    "a/.git/config",
  ],
  ...["a/.ssh/id.example", "a/.aws/credentials", "a/Node_Modules/x/index.js"],
];
const ALLOWED = [".env.example", "a/.env.sample", "a/.env.template", "a/.gitignore", "a/b..c.md", "a/ok.md"];

function open(options) {
  const root = tree(
    {
      "s/pdf/SKILL.md": skillText("pdf"),
      "s/pdf-private/key": "CANARY",
      "outside/key": "CANARY",
      ...Object.fromEntries(PRIVATE.map((path) => [`s/pdf/${path}`, "CANARY"])),
      ...Object.fromEntries(ALLOWED.map((path) => [`s/pdf/${path}`, "fine"])),
    },
    {
      "s/pdf/file-out": "../../outside/key",
      "s/pdf/folder-out": "../../outside",
      "s/pdf/sibling": "../pdf-private/key",
      "s/pdf/innocent.md": ".env",
      "s/pdf/repo": "a/.git",
      "s/pdf/.hidden-link": "a/ok.md",
      "s/pdf/inside.md": "a/ok.md",
      "s/pdf/a/up": "..",
    },
  );
  return { root, skills: new Skills({ sources: [join(root, "s")], ...options }) };
}

test("every way out, and every private file, is refused", async () => {
  const { root, skills } = open();
  const ways = [
    "",
    ".",
    "../pdf-private/key",
    "..\\pdf-private\\key",
    "a/../a/ok.md",
    join(root, "outside/key"),
    "\\x",
  ];
  const more = [
    "C:\\x",
    "c:x",
    "a/ok.md\0",
    "file-out",
    "folder-out/key",
    "folder-out/no-such-file",
    "sibling",
  ];
  for (const path of [
    ...ways,
    ...more,
    "innocent.md",
    "repo/config",
    ".hidden-link",
    "a/up/.secret",
    ...PRIVATE,
  ]) {
    await expect(skills.readAsset("pdf", path), path).rejects.toThrow(PathTraversalError);
  }
});

test("credentials are never assets, at any depth and in any letter case, but files that resemble them are", async () => {
  const credentials =
    `id_rsa id_ed25519_sk id_rsa_work id_rsa.bak ssh_host_rsa_key .envrc .envrc.local prod.env prod.env~
    .env-prod .git-credentials .pypirc .pgpass _netrc .docker/config.json .kube/config .gnupg/x .cargo/credentials.toml
    .config/gcloud/x .config/gh/hosts.yml credentials.json client_secret_1.json app.p12 release.keystore app.jks me.ppk
    privkey.pem tls-key.pem server.key private.key terraform.tfstate.backup`.split(/\s+/);
  const shipped =
    `id_rsa.pub id_rsa-cert.pub id_rsa.md .env.example .envrc.sample example.env app.sample.env process.env.md
    references/credentials.md credentials.json.example ca-bundle.pem public-key.pem monkey.pem truststore.jks token.py
    version.env deck.key client-pitch.key config.json kubeconfig/guide.md`.split(/\s+/);
  const everywhere = (paths) =>
    paths.flatMap((path) => [path, `lower/x/${path}`, `upper/${path.toUpperCase()}`]);
  const [refused, served] = [everywhere(credentials), [...everywhere(shipped), "x/.docker/Dockerfile"]];
  const files = Object.fromEntries([...refused, ...served].map((path) => [path, "x"]));
  const skills = new Skills({
    sources: [tree({ ...files, "SKILL.md": skillText("a") }, { "notes.md": "id_rsa" })],
  });
  expect(await skills.listAssets("a")).toEqual(served.sort());
  for (const path of [...refused, "notes.md"])
    await expect(skills.readAsset("a", path), path).rejects.toThrow(PathTraversalError);
});

test("the listing is what can be read, symlinks that stay inside included", async () => {
  const { skills } = open();
  const assets = await skills.listAssets("pdf");
  expect(assets).toEqual([...ALLOWED, "inside.md"]);
  for (const path of assets) expect((await skills.readAsset("pdf", path)).content).toBe("fine");
});

test("the assets of a symlinked SKILL.md lie beside the symlink", async () => {
  const root = tree(
    { "store/x.md": skillText("x"), "store/key": "CANARY", "s/x/own.md": "" },
    { "s/x/SKILL.md": "../../store/x.md" },
  );
  expect(await new Skills({ sources: [join(root, "s")] }).listAssets("x")).toEqual(["own.md"]);
});

test("a symlink does not get round the fence of a withheld skill", async () => {
  const root = tree(
    { "a/SKILL.md": skillText("a"), "a/b/SKILL.md": skillText("b") },
    { "a/door": "b", "a/copy.md": "b/SKILL.md" },
  );
  const skills = new Skills({ sources: [root], ignore: ["b"] });
  expect(await skills.listAssets("a")).toEqual([]);
  for (const path of ["door/SKILL.md", "copy.md"])
    await expect(skills.readAsset("a", path)).rejects.toThrow("asset not found");
});

test("an inner skill keeps its hidden files, and one whose header cannot be read is withheld whole", async () => {
  const root = tree({
    "a/SKILL.md": skillText("a"),
    "a/kid/SKILL.md": skillText("kid"),
    "a/kid/.mcp.json": "CANARY",
    "a/open/SKILL.md": "---\nname: secret\ndisable-model-invocation: true\n",
    "a/docs/skill.md": "Only a page about skills.",
  });
  const sources = [root];
  for (const skills of [new Skills({ sources }).forModel(), new Skills({ sources, ignore: ["secret"] })]) {
    expect(await skills.listAssets("a")).toEqual(["docs/skill.md", "kid/SKILL.md"]);
    await expect(skills.readAsset("a", "kid/.mcp.json")).rejects.toThrow(SkillError);
  }
});

test.each([
  [
    "has a line above its header",
    `Draft\n${skillText("admin", { extra: "disable-model-invocation: true" })}`,
    "admin/SKILL.md",
  ],
  ["is empty, as in the middle of a save", "", "admin/SKILL.md"],
  ["is in lower case and has a line above its header", `Draft\n${skillText("admin")}`, "admin/skill.md"],
  ["lies in a folder that is not searched", skillText("admin"), "_archive/admin/SKILL.md"],
])("a nested skill whose file %s is no asset for a model or under a filter", async (_, text, path) => {
  const notes = path.replace(/[^/]+$/, "notes.md");
  const sources = [tree({ "a/SKILL.md": skillText("a"), [`a/${path}`]: text, [`a/${notes}`]: "CANARY" })];
  for (const skills of [new Skills({ sources }).forModel(), new Skills({ sources, ignore: ["x"] })]) {
    expect(await skills.listAssets("a")).toEqual([]);
    await expect(skills.readAsset("a", notes)).rejects.toThrow("asset not found");
  }
  expect((await new Skills({ sources }).readAsset("a", notes)).content).toBe("CANARY");
});

test("nor is one that was made after the scan, or hidden in an asset folder that is a source too", async () => {
  const hidden = skillText("b", { extra: "disable-model-invocation: true" });
  const root = tree({ "a/SKILL.md": skillText("a"), "a/examples/b/SKILL.md": hidden });
  const skills = new Skills({ sources: [root, join(root, "a/examples")] }).forModel({ maxAge: Infinity });
  await skills.list();
  write(root, { "a/new/SKILL.md": hidden });
  expect(await skills.listAssets("a")).toEqual([]);
  await expect(skills.readAsset("a", "new/SKILL.md")).rejects.toThrow("asset not found");
});

test("a skill's folder that became a symlink after the scan is refused", async () => {
  const { root, skills } = open({ maxAge: Infinity });
  await skills.list();
  renameSync(join(root, "s/pdf"), join(root, "moved"));
  symlinkSync(join(root, "outside"), join(root, "s/pdf"));
  await expect(skills.readAsset("pdf", "key")).rejects.toThrow(PathTraversalError);
  expect(await skills.listAssets("pdf")).toEqual([]);
});

test.runIf(posix)("a pipe and a huge file are refused without being read", async () => {
  const { root, skills } = open();
  execFileSync("mkfifo", [join(root, "s/pdf/pipe")]);
  truncateSync(join(root, "s/pdf/a/ok.md"), 2 ** 33);
  await expect(skills.readAsset("pdf", "pipe")).rejects.toThrow("not a regular file");
  await expect(skills.readAsset("pdf", "a/ok.md")).rejects.toThrow("limits.assetBytes");
});

test.runIf(process.platform === "linux")(
  "nothing leaks while another process swaps a subfolder for a symlink",
  async () => {
    const root = tree(
      {
        "s/x/SKILL.md": skillText("x"),
        "s/x/sub/f": "fine",
        "out/f": "CANARY",
        "out/CANARY": "",
        "out/SKILL.md": skillText("CANARY"),
      },
      { "s/link": "../../out" },
    );
    const swap = `const { renameSync: mv } = require("fs"); console.log();
    for (const end = Date.now() + 60000; Date.now() < end; ) { mv("x/sub", "away"); mv("link", "x/sub"); mv("x/sub", "link"); mv("away", "x/sub"); }`;
    const swapper = spawn(process.execPath, ["-e", swap], { cwd: join(root, "s") });
    const seen = new Set();
    try {
      await once(swapper.stdout, "data");
      const live = new Skills({ sources: [join(root, "s/x")] });
      const skills = live.withMaxAge(Infinity);
      for (let round = 0; round < 6000; round++) {
        seen.add(
          await skills.readAsset("x", "sub/f").then(
            (asset) => asset.content,
            (error) => error instanceof SkillError,
          ),
        );
        if (round % 4 === 0)
          expect(JSON.stringify([await skills.listAssets("x"), await live.list()])).not.toContain("CANARY");
      }
    } finally {
      swapper.kill();
      await once(swapper, "exit");
    }
    expect(seen).toEqual(new Set(["fine", true]));
  },
);

test("without /proc, a handle is confirmed by its device and inode", () => {
  const root = tree({ a: "", b: "" }, { link: "a" });
  const handle = openSync(join(root, "a"));
  expect(["a", "b", "link"].map((name) => resolvesAgain(handle, join(root, name)))).toEqual([
    true,
    false,
    false,
  ]);
  closeSync(handle);
});

test("a skill is read where there is no /proc, and a path and its handle give different devices, as on Windows", () => {
  const program = `
    const fs = require("node:fs"), { existsSync, lstatSync } = fs;
    fs.existsSync = (path) => path !== "/proc/self/fd" && existsSync(path);
    fs.lstatSync = (path, options) => Object.assign(lstatSync(path, options), { dev: options?.bigint ? 0n : 0 });
    import(${JSON.stringify(new URL("../../dist/index.js", import.meta.url))}).then(async ({ Skills }) => {
      const skills = new Skills({ sources: [process.argv[1]] });
      console.log((await skills.read("a")).body + (await skills.readAsset("a", "b/c")).content);
    });`;
  const root = tree({ "a/SKILL.md": skillText("a"), "a/b/c": "Asset" });
  expect(execFileSync(process.execPath, ["-e", program, root], { encoding: "utf8" })).toBe(
    "Steps for a.\nAsset\n",
  );
});

test("a copy of a skill leaves out a nested one that is filtered, or hidden from the model", async () => {
  const sources = [
    tree({
      "a/SKILL.md": skillText("a"),
      "a/b/SKILL.md": skillText("b", { extra: "disable-model-invocation: true" }),
    }),
  ];
  for (const skills of [new Skills({ sources, ignore: ["b"] }), new Skills({ sources }).forModel()]) {
    const folder = tree();
    await skills.copyTo("a", folder);
    expect(readdirSync(folder)).toEqual(["SKILL.md"]);
  }
});
