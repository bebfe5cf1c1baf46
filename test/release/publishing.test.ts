import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Skills } from "@skillspool/core";
import { remote } from "@skillspool/core/remote";
import { expect, onTestFinished, test, vi } from "vitest";
import { EXAMPLE_SKILLS, ROOT, read } from "../repository.ts";
import { manySkills, names, skillText, tree, write } from "../tree.ts";
import { freePort, sh, startServer } from "./shell.ts";

const CLI = join(ROOT, "packages/cli/bin/skillspool.cjs");
/** Any folder of skills will do. */
const SKILLS = process.env.SKILLS ?? EXAMPLE_SKILLS;
const skillspool = (...args) => sh(ROOT, "node", CLI, ...args);
const startPack = (source, out) => spawn("node", [CLI, "pack", "-s", source, "-o", out]);

async function nginx(root, extra = "") {
  const port = await freePort();
  chmodSync(root, 0o755);
  const own = tree();
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${own};`,
  );
  write(own, {
    "nginx.conf": `daemon off; pid ${own}/pid; error_log stderr; events {}
      http { include /etc/nginx/mime.types; access_log off; gzip on; gzip_types *; ${temporary.join(" ")}
        server { listen 127.0.0.1:${port}; root ${root}; ${extra} } }`,
  });
  return (await startServer(port, ["nginx", "-c", join(own, "nginx.conf")])).url;
}

async function packedSite() {
  const out = tree();
  skillspool("pack", "--source", SKILLS, "--out", out);
  return nginx(out);
}

test("a site behind nginx reads back the same through the library, the command and the MCP server", async () => {
  const url = await packedSite();
  const [local, far] = [SKILLS, remote(url)].map(
    (source) => new Skills({ sources: [source], maxAge: Infinity }),
  );
  expect(names(await far.forModel().list())).toEqual(names(await local.forModel().list()));
  for (const { name } of await local.list()) {
    expect((await far.read(name)).body).toBe((await local.read(name)).body);
    expect(await far.listAssets(name)).toEqual(await local.listAssets(name));
    for (const path of await local.listAssets(name))
      expect(
        Buffer.compare((await far.readAsset(name, path)).bytes, (await local.readAsset(name, path)).bytes),
      ).toBe(0);
  }

  const { name } = (await local.forModel().list()).at(-1);
  const [path] = await local.listAssets(name);
  for (const args of [
    ["read", name],
    ["asset", name, path],
  ])
    expect(skillspool(...args, "-s", url)).toBe(skillspool(...args, "-s", SKILLS));

  const client = new Client({ name: "test", version: "0" });
  const args = [join(ROOT, "packages/mcp/bin/skillspool-mcp.js"), "--source", url];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  onTestFinished(() => client.close());
  const { contents } = await client.readResource({ uri: `skill://${name}/${path}` });
  expect(contents[0].text).toBe((await local.readAsset(name, path)).content);
  const { content } = await client.callTool({ name: "load_skill", arguments: { name } });
  expect(content[0].text).toContain((await local.read(name)).body.trim().slice(0, 500));
});

test("Vercel's installer installs from a site", async () => {
  const url = await packedSite();
  const project = tree({ "package.json": "{}" });
  sh(project, "npm", "install", "--no-audit", "skills@1.7.4");
  sh(
    project,
    "env",
    `HOME=${tree()}`,
    "node_modules/.bin/skills",
    "add",
    url,
    "-y",
    "-a",
    "claude-code",
    "--copy",
  );
  const [local, installed] = [SKILLS, join(project, ".claude/skills")].map(
    (source) => new Skills({ sources: [source] }),
  );
  expect(names(await installed.list())).toEqual(names(await local.list()));
  for (const { name } of await local.list())
    expect(await installed.listAssets(name)).toEqual(await local.listAssets(name));
});

test("while a site is packed again and again, readers get whole skills, and then the last", async () => {
  const [source, out] = [tree(), tree()];
  const publish = (version) => {
    write(source, { "a/SKILL.md": skillText("a", { body: `v${version}` }), [`a/v${version}`]: "" });
    return once(startPack(source, out), "exit");
  };
  await publish(0);
  const skills = new Skills({ sources: [remote(await nginx(out, "add_header Cache-Control no-cache;"))] });
  for (let version = 1; version < 10; version++) {
    let done = false;
    const publishing = publish(version).then(() => (done = true));
    while (!done) expect([`v${version - 1}`, `v${version}`]).toContain((await skills.read("a")).body);
    await publishing;
    expect((await skills.read("a")).body).toBe(`v${version}`);
  }
});

test("a pack that is killed leaves the earlier site whole", async () => {
  const out = tree();
  const folder = join(out, ".well-known/agent-skills");
  await once(startPack(tree(manySkills(3)), out), "exit");
  const before = readFileSync(join(folder, "index.json"), "utf8");
  const packing = startPack(tree(manySkills(3000, { body: "New" })), out);
  await vi.waitFor(() => expect(readdirSync(folder).length).toBeGreaterThan(20), {
    timeout: 60_000,
    interval: 5,
  });
  packing.kill("SIGKILL");
  await once(packing, "exit");
  expect(readFileSync(join(folder, "index.json"), "utf8")).toBe(before);
  expect((await new Skills({ sources: [remote(await nginx(out))] }).read("s2")).body).toBe("Steps for s2.\n");
});

test("runs at once on one folder leave a whole site", async () => {
  const out = tree();
  const sources = ["1", "2", "3", "4"].map((body) => tree(manySkills(1000, { body })));
  const exits = await Promise.all(sources.map((source) => once(startPack(source, out), "exit")));
  expect(exits.map(([status]) => status)).toEqual([0, 0, 0, 0]);
  const folder = join(out, ".well-known/agent-skills");
  const { skills } = JSON.parse(readFileSync(join(folder, "index.json"), "utf8"));
  expect(skills.filter(({ url }) => existsSync(join(folder, url)))).toHaveLength(1000);
});

/** What GitHub Pages serves for a branch: the folder itself if its root has a `.nojekyll`, or else Jekyll's build of it. */
function onPages(root) {
  if (existsSync(join(root, ".nojekyll"))) return root;
  const built = tree();
  sh(root, "jekyll", "build", "--safe", "--disable-disk-cache", "--destination", built);
  return built;
}

const JEKYLL_SITE = {
  "_config.yml": /`(include: .*?)`/.exec(read("docs/publishing.md"))[1],
  "index.md": "---\n---\n# Home\n",
};

test.each([
  ["as the root", {}, [""]],
  ["as the root and a release", {}, ["/v3", ""]],
  ["as a release alone", { ".nojekyll": "" }, ["/v3"]],
  ["in a Jekyll site", JEKYLL_SITE, ["", "/skills/v3"]],
])("a site works on GitHub Pages %s", async (_, files, places) => {
  const body = "Keep {{ this }} and {% that %}.\n";
  const source = tree({
    "a/SKILL.md": skillText("a", { body }),
    "b/SKILL.md": skillText("b"),
    "b/_notes.md": "Notes",
  });
  const root = tree(files);
  for (const place of places) skillspool("pack", "-s", source, "-o", root + place);
  const url = await nginx(onPages(root));
  for (const place of places) {
    const skills = new Skills({ sources: [remote(url + place)] });
    expect((await skills.read("a")).body).toBe(body);
    expect((await skills.readAsset("b", "_notes.md")).content).toBe("Notes");
  }
  if (files === JEKYLL_SITE) expect(await (await fetch(url)).text()).toContain("Home</h1>");
});

test("the manual's npm package packs its skills, and they are imported from it", () => {
  const manifest = /```json\n([^`]+)/
    .exec(read("docs/publishing.md"))[1]
    .replace("skillspool ", `node ${CLI} `);
  const [published, project] = [
    tree({ "package.json": manifest, "skills/a/SKILL.md": skillText("a") }),
    tree({ "package.json": "{}" }),
  ];
  sh(published, "npm", "pack");
  sh(project, "npm", "install", "--no-audit", join(published, "acme-skills-3.0.0.tgz"));
  const program = `import acme from "@acme/skills"; import { Skills } from "${ROOT}packages/core/dist/index.js";
    console.log((await new Skills({ sources: [acme] }).read("a")).body);`;
  expect(sh(project, "node", "--input-type=module", "-e", program)).toContain("Steps for a.");
});
