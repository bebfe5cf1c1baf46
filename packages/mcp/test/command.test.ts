import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { SkillsClient } from "@modelcontextprotocol/client/ext/skills";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { embedded, Skills } from "@skillspool/core";
import { expect, test } from "vitest";
import { database } from "../../../test/source.ts";
import { manySkills, names, posix, skillFiles, skillText, tree, write } from "../../../test/tree.ts";
import { skillsServerFactory } from "../src/index.ts";
import { BIN, connect, serveHttp } from "./connect.ts";

const PING = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" });
const JSON_HEADERS = { "content-type": "application/json", accept: "application/json, text/event-stream" };
const serve = (args = [], env = {}) => serveHttp(["--source", tree(skillFiles("a")), ...args], env);

async function post(url, headers = {}, body = PING) {
  const [response] = await once(
    request(url, { method: "POST", headers: { ...JSON_HEADERS, ...headers } }).end(body),
    "response",
  );
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test.each([
  [["--http"], 2, "--source"],
  [["--http", "--source", ".", "--host", "0.0.0.0"], 2, "SKILLSPOOL_MCP_TOKEN"],
  [["--port", "1"], 2, "need --http"],
  [["--nope"], 2, "--nope"],
  [["--source", "git+file:///nope#--all"], 2, "ref must be"],
  [["--source", "http://127.0.0.1:1", "--allow-origin", "nope"], 2, "each allowed origin"],
  [["--source", "nope"], 1, "cannot canonicalize path"],
])("%j exits %i", (args, status, words) => {
  const result = spawnSync(process.execPath, [BIN, ...args], { cwd: tree(), encoding: "utf8" });
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(words) });
});

test("a server keeps to filter and activate: false, with digests that hold", async () => {
  const source = tree({ "a/SKILL.md": skillText("a", { extra: "alwaysApply: true" }), ...skillFiles("b") });
  const filter = (skill) => "alwaysApply" in skill.frontmatter;
  const handler = createMcpHandler(
    skillsServerFactory(new Skills({ sources: [{ source, activate: false }], filter })),
  );
  const client = new Client({ name: "test", version: "0" });
  const fetch = (url, init) => handler.fetch(new Request(url, init));
  await client.connect(new StreamableHTTPClientTransport(new URL("http://localhost/mcp"), { fetch }));
  const extension = new SkillsClient(client);
  const { skills } = await extension.list();
  expect(skills.map(({ frontmatter }) => frontmatter)).toEqual([{ name: "a", description: "Does a." }]);
  expect(await extension.read(skills[0])).toMatchObject({ verified: true });
  await client.close();
});

test("over stdio only the protocol is on standard output, and the server ends with its input", async () => {
  const child = spawn(process.execPath, [BIN, "--source", tree({ ...skillFiles("a"), "b/SKILL.md": "" })]);
  const params = {
    protocolVersion: "2025-11-25",
    capabilities: {},
    clientInfo: { name: "test", version: "0" },
  };
  child.stdin.write(`not json\n${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params })}\n`);
  child.stdout.once("readable", () => child.stdin.end());
  const [out, err, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  expect(
    out
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).jsonrpc),
  ).toContain("2.0");
  expect([status, err]).toEqual([0, expect.stringContaining("is empty")]);
});

test("HTTP binds loopback, checks Host and Origin, limits size, and keeps no session", async () => {
  const { url } = await serve(["--allow-host", "skills.example"]);
  expect(url.hostname).toBe("127.0.0.1");
  const good = await post(url);
  expect([good.status, good.headers["mcp-session-id"]]).toEqual([200, undefined]);
  expect((await post(url, { host: "skills.example:443", origin: "https://skills.example" })).status).toBe(
    200,
  );
  expect((await post(url, { host: "evil.example" })).status).toBe(403);
  expect((await post(url, { origin: "https://evil.example" })).status).toBe(403);
  expect((await post(url, { "content-length": 2e6 }, "{")).status).toBe(413);
  expect(JSON.parse((await post(url, {}, "{nope")).body).error.code).toBe(-32700);
  expect((await post(new URL("/other", url))).status).toBe(404);
});

test("with a token, only the health check is open", async () => {
  const { url } = await serve([], { SKILLSPOOL_MCP_TOKEN: "s3cret" });
  for (const authorization of ["", "Bearer", "Bearer wrong", "s3cret"])
    expect((await post(url, { authorization })).status).toBe(401);
  expect((await post(url, { authorization: "Bearer s3cret" })).status).toBe(200);
  expect((await fetch(new URL("/health", url))).status).toBe(200);
});

test("the health check fails when a source does", async () => {
  const root = tree(skillFiles("a"));
  const { url } = await serveHttp(["--source", root]);
  rmSync(root, { recursive: true });
  await sleep(1000);
  expect((await fetch(new URL("/health", url))).status).toBe(503);
});

test.runIf(posix)("on SIGTERM it answers the request in flight, then exits 0", async () => {
  const { url, child, exited } = await serve();
  const pending = request(url, { method: "POST", headers: { ...JSON_HEADERS, expect: "100-continue" } });
  await once(pending, "continue");
  child.kill("SIGTERM");
  await sleep(200);
  const [response] = await once(pending.end(PING), "response");
  expect(await text(response)).toContain("load_skill");
  expect(await exited).toEqual([0, null]);
});

test("the factory mounts in another server, which can add its own tools", async () => {
  const factory = skillsServerFactory(new Skills({ sources: [embedded(skillFiles("a"))] }));
  const handler = createMcpHandler(async () => {
    const server = await factory();
    server.registerTool("own", {}, () => ({ content: [] }));
    return server;
  });
  const client = new Client({ name: "test", version: "0" });
  const fetch = (url, init) => handler.fetch(new Request(url, init));
  await client.connect(new StreamableHTTPClientTransport(new URL("http://127.0.0.1/mcp"), { fetch }));
  expect(names((await client.listTools()).tools)).toEqual(expect.arrayContaining(["load_skill", "own"]));
  await client.close();
});

function inProcess(skills, options) {
  const handler = createMcpHandler(skillsServerFactory(skills, options));
  return async (method, params) => {
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
    return (
      await handler.fetch(
        new Request("http://localhost/mcp", { method: "POST", headers: JSON_HEADERS, body }),
      )
    ).text();
  };
}

test("skills/list makes at most 32 calls to a source at once", async () => {
  const paths = Array.from({ length: 200 }, (_, index) => [`s${index % 5}/${index}.md`, "Text."]);
  const inner = embedded({ ...skillFiles("s0", "s1", "s2", "s3", "s4"), ...Object.fromEntries(paths) });
  let [open, most] = [0, 0];
  const stat = async (path) => {
    most = Math.max(most, ++open);
    await new Promise(setImmediate);
    open--;
    return inner.stat(path);
  };
  expect(await inProcess(new Skills({ sources: [{ ...inner, stat }] }))("skills/list")).toContain(
    "s4/199.md",
  );
  expect(most).toBe(32);
});

const REQUESTS = [
  ["tools/call", { name: "load_skill", arguments: { name: "a" } }],
  ["prompts/get", { name: "a" }],
  ["skills/list"],
  ["resources/read", { uri: "skill://a/x.md" }],
];

test.each(REQUESTS)("%s scans once, even with a maxAge of 0", async (method, params) => {
  const source = database({ ...skillFiles("a", "b"), "a/x.md": "X" });
  expect(await inProcess(new Skills({ sources: [source], maxAge: 0 }))(method, params)).toContain('"result"');
  expect(source.scans).toBe(1);
});

test.each(REQUESTS)("%s shows no text of a source's error, wherever it fails", async (method, params) => {
  for (let calls = 0, failed = true; failed; calls++) {
    let left = calls;
    const source = database({ ...skillFiles("a"), "a/x.md": "X" }, () => {
      if (left-- <= 0) throw new Error("GET https://bucket.example/?signature=CANARY");
    });
    const causes = [];
    const onError = (error) => causes.push(error.cause.message);
    const answer = await inProcess(new Skills({ sources: [source] }), { onError })(method, params);
    failed = left < 0;
    expect(answer).not.toContain("CANARY");
    expect([/"error"|"isError"/.test(answer), causes.join().includes("CANARY")]).toEqual([failed, failed]);
  }
});

test("without --source, standard folders may come and go", async () => {
  const root = tree({
    "home/.claude/skills/mine/SKILL.md": skillText("mine"),
    ".claude/skills/old/SKILL.md": skillText("old"),
  });
  const { client } = await connect("stdio", "2025-11-25", [], {
    cwd: root,
    env: { HOME: join(root, "home") },
  });
  rmSync(join(root, ".claude"), { recursive: true });
  write(root, { ".agents/skills/fresh/SKILL.md": skillText("fresh") });
  await sleep(1000);
  expect(names((await client.listPrompts()).prompts)).toEqual(["fresh", "mine"]);
});

test("a source may start with ~/, which no shell has expanded", async () => {
  const env = { HOME: tree({ "own/a/SKILL.md": skillText("a") }) };
  const { client } = await connect("stdio", "2025-11-25", ["--source", "~/own"], { env });
  expect(names((await client.listPrompts()).prompts)).toEqual(["a"]);
});

test("the factory shows the places that locate gives", async () => {
  const ask = inProcess(new Skills({ sources: [tree(skillFiles("a"))] }), {
    locate: (name) => `/mnt/${name}`,
  });
  for (const request of REQUESTS.slice(0, 2)) expect(await ask(...request)).toContain("Folder: /mnt/a\\n");
});

test.each([
  ["claude-code", "2026-07-28", { task: "to", 2: "staging" }],
  ["gemini-cli-mcp-client", "2025-11-25", { task: "to staging" }],
])(
  "a prompt for %s is within the size of a result, and keeps the whole task",
  async (name, revision, given) => {
    const root = tree({ "a/SKILL.md": skillText("a", { body: "A line.\n".repeat(50_000) }) });
    const { client } = await connect("stdio", revision, ["--source", root], {}, name);
    const offered = (await client.listPrompts()).prompts[0].arguments;
    expect(names(offered)).toEqual(expect.arrayContaining(Object.keys(given)));
    expect(offered[0].required).toBe(name !== "claude-code");
    const { text } = (await client.getPrompt({ name: "a", arguments: given })).messages[0].content;
    expect([text.length < 36_000, text]).toEqual([
      true,
      expect.stringMatching(/offset \d+\.\n\nARGUMENTS: to staging$/),
    ]);
  },
);

test("large answers past the bound on bytes in flight are errors, and room comes back", async () => {
  const root = tree({ ...skillFiles("a"), "a/big.txt": "0123456789abcde\n".repeat(2 ** 20) });
  const { url } = await serveHttp(["--source", root]);
  const read = (id) => ({
    jsonrpc: "2.0",
    id,
    method: "resources/read",
    params: { uri: "skill://a/big.txt" },
  });
  for (const _round of [1, 2]) {
    const { body } = await post(url, {}, JSON.stringify([1, 2, 3, 4, 5, 6].map(read)));
    const [sent, refused] = ['"contents"', "too many large answers"].map(
      (mark) => body.split(mark).length - 1,
    );
    expect([sent >= 1 && sent <= 3, sent + refused]).toEqual([true, 6]);
  }
});

test("a closed standard error does not stop the server", async () => {
  const root = tree(skillFiles("a"));
  const { url, child } = await serveHttp(["--source", root]);
  child.stderr.destroy();
  write(root, { "broken/SKILL.md": "" });
  await sleep(1000);
  expect([(await post(url)).status, (await post(url)).status]).toEqual([200, 200]);
});

test("a cursor from one replica works on another", async () => {
  const replica = () => inProcess(new Skills({ sources: [embedded(manySkills(60))] }));
  const page = async (params) => JSON.parse(/\{.*/.exec(await replica()("skills/list", params))[0]).result;
  const first = await page();
  const second = await page({ cursor: first.nextCursor });
  const uris = [...first.skills, ...second.skills].map(({ uri }) => uri);
  expect([uris.length, new Set(uris).size, second.nextCursor]).toEqual([60, 60, undefined]);
});

test.each([
  ["has no portable name", "表", {}],
  ["is over 16 MiB", "big", { "big/one": new Uint8Array(2 ** 23), "big/two": new Uint8Array(2 ** 23) }],
])(
  "a skill that %s is reported once and left out of the extension, but the tools serve it",
  async (_, name, assets) => {
    const diagnostics = [];
    const source = embedded({ ...skillFiles("a"), [`${name}/SKILL.md`]: skillText(name), ...assets });
    const ask = inProcess(new Skills({ sources: [source] }), {
      onDiagnostic: (each) => diagnostics.push(each),
    });
    for (const _round of [1, 2])
      expect(new Set((await ask("skills/list")).match(/skill:\/\/[^/]*/g))).toEqual(new Set(["skill://a"]));
    expect(diagnostics.filter(({ code }) => code === "not-served")).toHaveLength(1);
    expect(await ask("tools/call", { name: "load_skill", arguments: { name } })).toContain(
      `Steps for ${name}.`,
    );
  },
);

test("--include and --budget bound the instructions", async () => {
  const args = ["--source", tree(manySkills(200)), "--include", "s1*", "--budget", "600"];
  const instructions = (await connect("stdio", "2025-11-25", args)).client.getInstructions();
  expect([instructions.length <= 600, instructions]).toEqual([true, expect.stringContaining("111 skills")]);
});
