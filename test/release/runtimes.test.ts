// The recipes of docs/deploy.md, and one job that uses every late-loaded library, in each runtime, from the tarballs.
import { once } from "node:events";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { localWorkspace } from "@skillspool/core/workspace";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test, vi } from "vitest";
import { EXAMPLE_SKILLS, read } from "../repository.ts";
import { serveFolder } from "../site.ts";
import { manySkills, skillText, tree, write } from "../tree.ts";
import { freePort, sh, startServer } from "./shell.ts";
import { packedTarballs } from "./tarballs.ts";

const { install } = packedTarballs();

const RECIPES = Object.fromEntries(
  [...read("docs/deploy.md").matchAll(/^```js\n\/\/ (\S+)\n([\s\S]*?)^```/gm)].map(([, path, code]) => [
    path,
    code,
  ]),
);
const JOB = `import { Skills } from "@skillspool/core";
  import { LiveSkills, toolContent } from "@skillspool/middleware";
  export async function job(source) {
    const skills = new Skills({ sources: [source], ignore: ["s?9*"] });
    const live = new LiveSkills(skills, { commands: true });
    const [load, asset] = live.tools();
    const { messages } = await live.prepare({ conversation: "1", request: { messages: [{ role: "user", content: "/deploy" }] } });
    return [
      (await skills.list())[0].name,
      (await skills.search("locking"))[0].name,
      (await skills.matchSkills(["a/b.test.ts"]))[0].name,
      (await skills.read("meta")).frontmatter.metadata.owner,
      toolContent(await load.execute({ name: "release-notes" })).text.includes("Write for the person"),
      (await asset.execute({ name: "release-notes", path: "assets/flow.svg" })).mediaType,
      messages[0].content.includes("deploy@"),
      await skills.read("deplo").catch((error) => error.message),
    ].join();
  }`;
const RESULT =
  "deploy,sql-migrations,flaky-tests,docs,true,image/svg+xml,true,skill not found: deplo. Did you mean deploy?";
const FOUND = /^\[\{"name":"sql-migrations"/;
const META = { "meta/SKILL.md": skillText("meta", { extra: "metadata:\n  owner: docs" }) };
const get = async (url, init) => (await fetch(url, init)).text();

function project(files, ...others) {
  const folder = write(install(["core", "middleware", "cli", "mcp"], ...others), { "job.js": JOB, ...files });
  cpSync(EXAMPLE_SKILLS, write(join(folder, "skills"), META), { recursive: true });
  sh(folder, "sh", "-c", /^npx skillspool pack.*/m.exec(read("docs/deploy.md"))[0]);
  return folder;
}

test("a single file: esbuild as ESM and CommonJS, Bun unbundled and compiled, and Deno that may only read", () => {
  const main = `import { job } from "./job.js"; import packed from "./skills.js";
    Promise.all([packed, process.argv[2]].map(job)).then((both) => console.log(both.join()));`;
  const folder = project({ "app.js": RECIPES["app.js"], "main.js": main }, "bun@1.5", "deno@2.9");
  const [bun, deno] = ["bun", "deno"].map((name) => join(folder, "node_modules/.bin", name));
  const away = tree();
  for (const [name, argument, expected] of [
    ["app", "locking", FOUND],
    ["main", join(folder, "skills"), `${RESULT},${RESULT}`],
  ]) {
    const file = join(folder, `${name}.js`);
    const bundle = (format, outfile) => {
      expect(
        buildSync({ entryPoints: [file], bundle: true, platform: "node", format, outfile }).warnings,
      ).toEqual([]);
      return ["node", outfile];
    };
    sh(folder, bun, "build", file, "--compile", "--outfile", join(away, name));
    sh(folder, bun, "build", file, "--target=node", "--outfile", join(away, "bun.mjs"));
    for (const command of [
      bundle("esm", join(away, "app.mjs")),
      ...(name === "main" ? [bundle("cjs", join(away, "app.cjs"))] : []),
      [bun, file],
      [join(away, name)],
      ["node", join(away, "bun.mjs")],
      [deno, "run", "--allow-read", file],
    ]) {
      expect(sh(command[0] === deno ? folder : away, ...command, argument), command.join(" ")).toMatch(
        expected,
      );
    }
  }
});

async function startWorker(folder, entry, date) {
  const port = await freePort();
  const [{ text }] = buildSync({
    entryPoints: [join(folder, entry)],
    bundle: true,
    write: false,
    minify: true,
    format: "esm",
    conditions: ["workerd", "worker", "browser"],
  }).outputFiles;
  write(folder, {
    "bundle.js": text,
    "config.capnp": `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        services = [
          (name = "main", worker = (modules = [(name = "worker", esModule = embed "bundle.js")], compatibilityDate = "${date}")),
          (name = "internet", network = (allow = ["local"]))],
        sockets = [(name = "http", address = "127.0.0.1:${port}", http = (), service = "main")]);`,
  });
  const server = await startServer(
    port,
    [join(folder, "node_modules/.bin/workerd"), "serve", "config.capnp"],
    { cwd: folder },
  );
  return { ...server, size: `${text.length} bytes, ${gzipSync(text).length} with gzip` };
}

/** Serves a local workspace's methods as JSON, as a hosted sandbox would. */
async function serveWorkspace() {
  const workspace = localWorkspace(tree());
  const methods = {
    folders: () => ({ folder: workspace.folder, skillsFolder: workspace.skillsFolder }),
    run: (command, options) => workspace.run(command, options),
    readFile: async (path, options) => [...(await workspace.readFile(path, options))],
    async writeFiles(files) {
      await workspace.writeFiles(files.map((file) => ({ ...file, bytes: Uint8Array.from(file.bytes) })));
    },
  };
  const server = createServer(async (request, response) => {
    const [method, ...args] = await json(request);
    try {
      response.end(JSON.stringify({ value: await methods[method](...args) }));
    } catch (error) {
      response.end(JSON.stringify({ error: error.message }));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, folder: workspace.folder };
}

const WORKSPACE_JOB = `import { Skills } from "@skillspool/core";
  import { workspaceTools } from "@skillspool/core/workspace";
  import { LiveSkills, toolContent } from "@skillspool/middleware";
  export async function workspaceJob(source, url) {
    async function ask(...body) {
      const { value, error } = await (await fetch(url, { method: "POST", body: JSON.stringify(body) })).json();
      if (error) throw new Error(error);
      return value;
    }
    const workspace = {
      ...(await ask("folders")),
      run: (command, { timeout, maxBytes }) => ask("run", command, { timeout, maxBytes }),
      readFile: async (path, { maxBytes }) => Uint8Array.from(await ask("readFile", path, { maxBytes })),
      writeFiles: (files) => ask("writeFiles", files.map((file) => ({ ...file, bytes: [...file.bytes] }))),
    };
    const skills = new Skills({ sources: [source] });
    const [load] = new LiveSkills(skills, { workspace }).tools();
    const [bash, read, write, edit] = workspaceTools(skills, { workspace });
    const [, folder] = /^Folder: (.*)/m.exec(toolContent(await load.execute({ name: "meta" })).text);
    await write.execute({ path: "notes.txt", content: "A draft. " });
    await edit.execute({ path: "notes.txt", old_text: "draft", new_text: "note" });
    await bash.execute({ command: "grep Steps " + folder + "/SKILL.md >> notes.txt" });
    return (await read.execute({ path: "notes.txt" })).content;
  }`;

test("workerd: a packed module, a source that changes, a site, a workspace and the MCP factory", async ({
  annotate,
}) => {
  const main = `import { createMcpHandler } from "@modelcontextprotocol/server";
    import { SkillCatalog, Skills } from "@skillspool/core";
    import { remote } from "@skillspool/core/remote";
    import { skillsServerFactory } from "@skillspool/mcp";
    import { LiveSkills } from "@skillspool/middleware";
    import { job } from "./job.js";
    import packed from "./skills.js";
    import { workspaceJob } from "./workspace-job.js";
    let row = { bytes: new Uint8Array(), size: 0, version: 0 };
    const table = { location: "db:", files: async () => [{ path: "a/SKILL.md", ...row }], read: async () => row };
    const live = new LiveSkills(new Skills({ sources: [table] }));
    const catalog = new SkillCatalog([packed]);
    const mcp = createMcpHandler(skillsServerFactory(new Skills({ sources: [packed] })));
    const routes = {
      "/job": () => job(packed),
      "/site": async (request) => job(remote(await request.text())),
      "/workspace": async (request) => workspaceJob(packed, await request.text()),
      "/path": async () => job("./skills").catch((error) => error.message),
      "/catalog": () => catalog.get("meta").frontmatter.metadata.owner,
      "/list": () => live.systemText({ request: { messages: [] } }),
      async "/edit"(request) {
        const bytes = new Uint8Array(await request.arrayBuffer());
        row = { bytes, size: bytes.length, version: row.version + 1 };
      },
    };
    export default {
      async fetch(request) {
        const { pathname } = new URL(request.url);
        return pathname === "/mcp" ? mcp.fetch(request) : new Response(await routes[pathname]?.(request));
      },
    };`;
  const folder = project(
    { "worker.js": RECIPES["worker.js"], "main.js": main, "workspace-job.js": WORKSPACE_JOB },
    "workerd@1.20261217.1",
  );
  const recipe = await startWorker(folder, "worker.js", "2026-12-01");
  expect(await get(`${recipe.url}?q=locking`)).toMatch(FOUND);
  await annotate(`The Worker's bundle: ${recipe.size}`);
  sh(folder, "npx", "skillspool", "pack", "-s", "skills", "-o", "site");
  const site = await serveFolder(join(folder, "site"));

  for (const date of ["2026-12-01", "2024-09-23"]) {
    const { url, log } = await startWorker(folder, "main.js", date);
    const post = (path, body, headers) => get(url + path, { method: "POST", body, headers });
    expect(await get(`${url}/job`), log()).toBe(RESULT);
    expect(await post("/site", site.url), log()).toBe(RESULT);
    const sandbox = await serveWorkspace();
    expect(await post("/workspace", sandbox.url), log()).toBe("A note. Steps for meta.\n");
    expect(readFileSync(join(sandbox.folder, "notes.txt"), "utf8")).toBe("A note. Steps for meta.\n");
    expect(await get(`${url}/path`)).toContain("--format module");
    expect(await get(`${url}/catalog`)).toBe("docs");
    for (const description of ["One.", "Two."]) {
      await post("/edit", skillText("a", { description }));
      await vi.waitFor(async () => expect(await get(`${url}/list`)).toContain(`- a: ${description}`), 5000);
    }
    const call = {
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name: "load_skill", arguments: { name: "meta" } },
    };
    const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
    expect(await post("/mcp", JSON.stringify(call), headers), log()).toContain("Steps for meta.");
  }
});

test("a standalone Next.js server, moved away from its project", async () => {
  const route = (source, head = "") => `import { job } from "../../../job.js"; ${head}
    export const dynamic = "force-dynamic";
    export const GET = async () => new Response(await job(${source}));`;
  const packed = 'import packed from "../../../skills.js";';
  const folder = project(
    {
      "next.config.js": RECIPES["next.config.js"],
      "app/api/skills/route.js": RECIPES["app/api/skills/route.js"],
      "app/api/folder/route.js": route('"./skills"'),
      "app/api/packed/route.js": route("packed", packed),
      "app/api/edge/route.js": route("packed", `${packed} export const runtime = "edge";`),
      // The pages router leaves packages out of its bundles, and traces their files instead.
      "pages/api/traced.js": `import { job } from "../../job.js"; export default async (_, response) => response.send(await job("./skills"));`,
    },
    "next@16.5",
    "react@19",
    "react-dom@19",
  );
  sh(folder, "npx", "next", "build");
  const away = tree();
  cpSync(join(folder, ".next/standalone"), away, { recursive: true, verbatimSymlinks: true });
  rmSync(folder, { recursive: true });

  const port = await freePort();
  const { url, log } = await startServer(port, ["node", join(away, "server.js")], {
    env: { PORT: port, HOSTNAME: "127.0.0.1" },
  });
  expect(await get(`${url}/api/skills?q=locking`), log()).toMatch(FOUND);
  for (const name of ["folder", "packed", "edge", "traced"])
    expect(await get(`${url}/api/${name}`), name + log()).toBe(RESULT);
});

test("an S3 bucket of 1,000 skills: a rescan only lists, and a server that stops is an error", async () => {
  const exports =
    'export * from "@aws-sdk/client-s3"; export * from "@skillspool/core"; export * from "./bucket.js"; export * from "./job.js";';
  const folder = project({ "bucket.js": RECIPES["bucket.js"], "all.js": exports }, "@aws-sdk/client-s3@3");
  const { bucket, job, Skills, ...s3 } = await import(pathToFileURL(join(folder, "all.js")));

  const credentials = { accessKeyId: "test", secretAccessKey: "test" };
  const ports = {};
  for (const part of ["master", "volume", "filer", "s3"])
    for (const kind of ["port", "port.grpc"]) ports[`${part}.${kind}`] = await freePort();
  const options = [
    "-ip=127.0.0.1",
    "-ip.bind=127.0.0.1",
    "-master.telemetry=false",
    "-s3",
    "-s3.port.iceberg=0",
    "-master.volumeSizeLimitMB=64",
    "-volume.max=64",
  ];
  const server = await startServer(
    ports["s3.port"],
    [
      "weed",
      "server",
      `-dir=${tree()}`,
      ...options,
      ...Object.entries(ports).map(([name, port]) => `-${name}=${port}`),
    ],
    { cwd: tree(), env: { AWS_ACCESS_KEY_ID: "test", AWS_SECRET_ACCESS_KEY: "test" } },
  );
  const client = new s3.S3Client({
    endpoint: server.url,
    region: "local",
    forcePathStyle: true,
    credentials,
  });
  await client.send(new s3.CreateBucketCommand({ Bucket: "team" }));
  const { files } = (await import(pathToFileURL(join(folder, "skills.js")))).default;
  const all = Object.entries({ ...manySkills(993), ...files });
  const put = ([path, Body]) =>
    client.send(new s3.PutObjectCommand({ Bucket: "team", Key: `skills/${path}`, Body }));
  // The gateway refuses writes while it is still making its volumes.
  while (all.length > 0)
    await Promise.all(all.splice(0, 32).map((file) => vi.waitFor(() => put(file), 120_000)));

  const source = bucket(client, "team", "skills/");
  expect(await job(source)).toBe(RESULT);
  const skills = new Skills({ sources: [source] });
  expect(await skills.list()).toHaveLength(1000);
  const send = vi.spyOn(client, "send");
  await skills.list();
  expect(send.mock.calls.map(([command]) => command.constructor.name)).toEqual(
    Array(2).fill("ListObjectsV2Command"),
  );
  await server.stop();
  await expect(skills.list()).rejects.toMatchObject({ code: "invalid-source" });
});
