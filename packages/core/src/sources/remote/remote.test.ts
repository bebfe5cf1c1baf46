import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { inspect } from "node:util";
import { zipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { INDEX, serveFolder } from "../../../../../test/site.ts";
import {
  codes,
  manySkills,
  names,
  PNG,
  skillFiles,
  skillText,
  tree,
  write,
} from "../../../../../test/tree.ts";
import { embedded, Skills } from "../../index.ts";
import { packSkills } from "../../publishing/index.ts";
import { loadSkillTool, readSkillAssetTool } from "../../tools/index.ts";
import { runSkillScriptTool, unsandboxed } from "../../workspace/scripts/index.ts";
import { remote } from "./index.ts";

const $schema = "https://schemas.agentskills.io/discovery/0.2.0/schema.json";
const digestOf = (content) => `sha256:${createHash("sha256").update(content).digest("hex")}`;
const pack = (files, out) => packSkills(new Skills({ sources: [embedded(files)] }), { out });
const open = (site, options, more) => new Skills({ sources: [remote(site.url ?? site, options)], ...more });

async function published(files, headers) {
  const out = tree();
  const { digest } = await pack(files, out);
  return Object.assign(await serveFolder(out, headers), { out, digest });
}

/** A site as another publisher writes one. Each skill is its content, and what to change in its entry. */
function foreign(skills) {
  const entries = Object.entries(skills).map(([name, [content, change]]) => {
    const type = typeof content === "string" ? "skill-md" : "archive";
    return {
      name,
      type,
      description: `Does ${name}.`,
      url: `/${name}`,
      digest: digestOf(content),
      ...change,
    };
  });
  const files = Object.fromEntries(Object.entries(skills).map(([name, [content]]) => [name, content]));
  return serveFolder(tree({ ...files, [INDEX]: JSON.stringify({ $schema, skills: entries }) }));
}

function laterBy() {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(vi.useRealTimers);
  return (minutes) => vi.setSystemTime(Date.now() + minutes * 60_000);
}

test("listing, search and matching take one request, a recheck one 304, and fifty loads of a skill one more", async () => {
  const later = laterBy();
  const sql = skillText("sql", { extra: "globs: '*.sql'\nwhen_to_use: For tables." });
  const site = await published({ ...manySkills(300), "sql/SKILL.md": sql, "sql/logo.png": PNG }, {});
  const skills = open(site);
  const first = await skills.snapshot();
  expect(first.skills).toHaveLength(301);
  expect(names(await skills.search("tables"))).toEqual(["sql"]);
  expect(names(await skills.matchSkills(["a.sql"]))).toEqual(["sql"]);
  later(1.1);
  expect(await skills.snapshot()).toBe(first);
  const loads = await Promise.all(
    Array.from({ length: 50 }, () => loadSkillTool(skills).execute({ name: "sql" })),
  );
  expect(loads[49]).toMatchObject({ content: sql, assets: ["logo.png"], path: `${site.url}/sql` });
  expect(Buffer.from((await skills.readAsset("sql", "logo.png")).bytes)).toEqual(PNG);
  expect(await skills.snapshot()).toBe(first);
  expect(site.log).toEqual(["200 index", "304 index", "200 skill"]);
});

test.each([
  [{ "cache-control": "public, max-age=600", age: "300" }, 4.9, 1],
  [{ "cache-control": "public, max-age=600", age: "300" }, 5.1, 2],
  [{ expires: "0" }, 0, 2],
])("cache headers %j, %d minutes later, make %d requests", async (headers, minutes, requests) => {
  const later = laterBy();
  const site = await published(skillFiles("a"), headers);
  const skills = open(site);
  await skills.list();
  later(minutes);
  await skills.list();
  expect(site.log).toHaveLength(requests);
});

test("filters, prefixes, hidden skills and scripts work on a site", async () => {
  const hidden = skillText("b", { extra: "disable-model-invocation: true" });
  const site = await published({ ...skillFiles("a", "c"), "a/run.sh": "echo ran", "b/SKILL.md": hidden });
  const skills = new Skills({
    sources: [{ source: remote(site.url + INDEX), prefix: "team" }],
    ignore: ["c"],
  });
  expect(names(await skills.list())).toEqual(["team:a", "team:b"]);
  expect(names(await skills.forModel().list())).toEqual(["team:a"]);
  if (process.platform === "win32") return;
  const run = runSkillScriptTool(skills, { runner: unsandboxed(), workdir: tree() });
  expect((await run.execute({ name: "team:a", path: "run.sh" })).stdout).toBe("ran\n");
});

test("another publisher's flags and globs apply from the first fetch on, and the index gives the name", async () => {
  const text = (content) => new TextEncoder().encode(content);
  const hidden = (name) => skillText(name, { extra: "disable-model-invocation: true" });
  const site = await foreign({
    a: [hidden("a")],
    b: [zipSync({ "b/SKILL.md": text(hidden("b")), "b/plan.md": text("Secret") })],
    c: [skillText("Other Name", { extra: "globs: '*.c'" })],
  });
  const skills = open(site, {}, { maxAge: Infinity });
  await expect(loadSkillTool(skills).execute({ name: "a" })).rejects.toThrow("skill not found");
  await expect(readSkillAssetTool(skills).execute({ name: "b", path: "plan.md" })).rejects.toThrow(
    "skill not found",
  );
  expect((await skills.read("c")).name).toBe("c");
  expect(names(await skills.forModel().list())).toEqual(["c"]);
  expect(names(await skills.matchSkills(["main.c"]))).toEqual(["c"]);
  expect((await skills.readAsset("b", "plan.md")).content).toBe("Secret");
});

test("a legacy index is read, and its skills are fetched again once it has been checked again", async () => {
  const entries = [
    { name: "a", description: "A.", files: ["SKILL.md", "my notes/#1.md"] },
    { name: "b", description: "B.", files: ["SKILL.md", "../a/SKILL.md"] },
  ];
  const at = (path) => `.well-known/skills/${path}`;
  const root = tree({
    [at("index.json")]: JSON.stringify({ skills: entries }),
    [at("a/SKILL.md")]: skillText("a"),
    [at("a/my notes/#1.md")]: "One",
  });
  const skills = open(await serveFolder(root), {}, { maxAge: 0 });
  expect((await skills.readAsset("a", "my notes/#1.md")).content).toBe("One");
  write(root, { [at("a/my notes/#1.md")]: "Two" });
  expect((await skills.readAsset("a", "my notes/#1.md")).content).toBe("Two");
  expect(await skills.diagnostics()).toMatchObject([
    { code: "bad-entry", message: expect.stringContaining("leads outside") },
  ]);
});

test("one bad skill gets a clear error, and does not cost the others", async () => {
  const other = await serveFolder(tree());
  const site = await foreign({
    good: [skillText("good")],
    wrong: [skillText("wrong"), { digest: digestOf("") }],
    cut: [zipSync({ "SKILL.md": PNG }).subarray(0, 60)],
    away: [skillText("away"), { url: `${other.url}/away` }],
    moved: [skillText("moved")],
    slow: [skillText("slow")],
    endless: [skillText("endless")],
    future: ["", { type: "oci" }],
    blank: [skillText("blank"), { description: null }],
  });
  site.intercept = (path, response) => {
    if (path === "/endless")
      response.on("drain", () => response.write(Buffer.alloc(1e6))).write(Buffer.alloc(1e6));
    if (path === "/moved") response.writeHead(302, { location: other.url }).end();
    return ["/endless", "/moved", "/slow"].includes(path);
  };
  const skills = open(site, {}, { limits: { sourceTimeout: 1500, bundleBytes: 3e6 } });
  expect(codes(await skills.diagnostics())).toEqual(["bad-entry", "no-description", "bad-entry"]);
  const reasons = {
    wrong: "digest",
    cut: "cut short",
    moved: "another origin",
    slow: "sourceTimeout",
    endless: "bundleBytes",
  };
  for (const [name, reason] of Object.entries(reasons))
    await expect(skills.read(name)).rejects.toThrow(reason);
  await expect(skills.listAssets("wrong")).rejects.toThrow("digest");
  expect((await skills.read("good")).body).toBe("Steps for good.\n");
  expect(other.requests).toEqual([]);
});

test.each([
  ["<!doctype html>", "an HTML page"],
  ['{"$schema":"https://example.com/9","skills":[]}', "$schema"],
  [JSON.stringify({ $schema, skillspool: { version: 2 }, skills: [] }), "newer Skillspool"],
  ['{"skills":[', "not valid JSON"],
  ["null", 'no list of "skills"'],
  [undefined, "404"],
])("the index %s is refused, and no credential is shown", async (content, reason) => {
  const site = await serveFolder(tree(content ? { [INDEX]: content } : {}));
  const url = `${site.url.replace("//", "//user:SECRET@")}?key=SECRET`;
  const error = await open(url)
    .list()
    .catch((each) => each);
  expect(error).toMatchObject({ code: "invalid-source", message: expect.stringContaining(reason) });
  expect(inspect(error, { depth: 9 })).not.toContain("SECRET");
  expect(site.requests[0]).toMatchObject({
    url: `${INDEX}?key=SECRET`,
    headers: { authorization: `Basic ${btoa("user:SECRET")}` },
  });
});

test("bad options are refused without being repeated", () => {
  expect(() => remote("http://user:SECRET@example.com")).toThrow(
    /^a remote source must be an https: URL\. [^@]*$/,
  );
  expect(() => remote("https://example.com", { headers: { a: "SECRET\nx" } })).toThrow(/^headers has a name/);
  expect(() => new Skills({ sources: ["https://example.com"] })).toThrow("remote()");
});

test("headers go to the site's own origin alone, also after a redirect", async () => {
  const cdn = await published(skillFiles("a"));
  const site = await serveFolder(tree());
  site.intercept = (path, response) => response.writeHead(307, { location: cdn.url + path }).end();
  await expect(open(site).list()).rejects.toThrow("allowOrigins");
  await open(site, { headers: { authorization: "Bearer x" }, allowOrigins: [cdn.url] }).read("a");
  const sent = (server) => server.requests.map(({ headers }) => headers.authorization);
  expect([sent(site), sent(cdn)]).toEqual([
    [undefined, "Bearer x"],
    [undefined, undefined],
  ]);
});

test("a digest pins the index", async () => {
  const site = await published(skillFiles("a"));
  expect(names(await open(site, { digest: site.digest }).list())).toEqual(["a"]);
  await pack(skillFiles("a", "b"), site.out);
  await expect(open(site, { digest: site.digest }).list()).rejects.toThrow("not the one that is pinned");
});

test("the last index serves through an hour's outage", async () => {
  const later = laterBy();
  const site = await published(skillFiles("a"));
  const skills = open(site);
  await skills.read("a");
  site.intercept = (_, response) => response.writeHead(503).end();
  expect(codes(await skills.diagnostics())).toEqual(["stale-index"]);
  site.intercept = undefined;
  expect(await skills.diagnostics()).toEqual([]);
  site.stop();
  later(59);
  expect((await skills.read("a")).name).toBe("a");
  later(2);
  await expect(skills.list()).rejects.toMatchObject({ code: "invalid-source", cause: { expired: true } });
});

test.each([
  [404, ""],
  [200, "<!doctype html>"],
  [200, '{"skills":['],
  [200, "{}"],
])("an index that turns into %d %s is an outage", async (status, body) => {
  const site = await published(skillFiles("a"));
  const skills = open(site);
  await skills.list();
  site.intercept = (_, response) => response.writeHead(status).end(body);
  expect(names(await skills.list())).toEqual(["a"]);
  expect(codes(await skills.diagnostics())).toEqual(["stale-index"]);
});

test.each([401, 403])("a %d drops the last index, and an outage does not bring it back", async (status) => {
  const site = await published(skillFiles("a"));
  const skills = open(site);
  await skills.read("a");
  site.intercept = (path, response) => response.writeHead(path === INDEX ? status : 503).end();
  await expect(skills.list()).rejects.toMatchObject({ code: "invalid-source", cause: { status } });
  site.intercept = (_, response) => response.writeHead(503).end();
  await expect(skills.list()).rejects.toMatchObject({ cause: { status: 503, expired: true } });
  site.intercept = undefined;
  expect((await skills.read("a")).name).toBe("a");
});

/** Makes a site leave its index unanswered, and returns the responses that wait. */
function hang(site) {
  const waiting = [];
  site.intercept = (path, response) => path === INDEX && waiting.push(response);
  return waiting;
}

test("requests do not wait for a revalidation that hangs, and get its result once it ends", async () => {
  const site = await published(skillFiles("a"));
  const skills = open(site, {}, { maxAge: 0 });
  await skills.list();
  const waiting = hang(site);
  for (let count = 0; count < 100; count++) expect((await skills.read("a")).name).toBe("a");
  expect(waiting).toHaveLength(1);
  waiting[0].end(JSON.stringify({ $schema, skills: [] }));
  await expect.poll(() => skills.list(), { timeout: 10_000 }).toEqual([]);
});

test("a refusal that arrives in the background ends the use of cached downloads", async () => {
  const site = await published({ ...skillFiles("a", "b"), "a/x.md": "X" });
  const skills = open(site, {}, { maxAge: Infinity });
  await skills.read("a");
  const waiting = [];
  site.intercept = (path, response) =>
    path === INDEX ? waiting.push(response) : response.writeHead(500).end();
  await expect(skills.read("b")).rejects.toThrow("500");
  expect((await skills.readAsset("a", "x.md")).content).toBe("X");
  waiting[0].writeHead(401).end();
  await expect.poll(() => skills.readAsset("a", "x.md").catch(String), { timeout: 10_000 }).toContain("401");
  await expect(skills.read("a")).rejects.toThrow("401");
});

test("a revalidation in the background is aborted long before sourceTimeout, so that a process can exit", async () => {
  const site = await published(skillFiles("a"));
  const skills = open(site, {}, { limits: { sourceTimeout: Infinity } });
  await skills.list();
  const waiting = hang(site);
  await skills.list();
  await once(waiting[0], "close");
  expect(codes(await skills.diagnostics())).toEqual(["stale-index"]);
}, 30_000);

test("a site that hangs with no index at hand is waited for once, and then retried in the background", async () => {
  const later = laterBy();
  const site = await published(skillFiles("a"));
  const skills = open(site, {}, { limits: { sourceTimeout: Infinity } });
  const waiting = hang(site);
  const first = skills.list();
  while (waiting.length === 0) await setTimeout(10);
  later(0.5);
  waiting[0].writeHead(504).end();
  await expect(first).rejects.toMatchObject({ cause: { status: 504, expired: false } });
  await expect(skills.list()).rejects.toThrow("504");
  expect(waiting).toHaveLength(1);
  later(2);
  await expect(skills.list()).rejects.toThrow("504");
  waiting[1].end(readFileSync(site.out + INDEX));
  site.intercept = undefined;
  expect(names(await skills.list())).toEqual(["a"]);
});

test.each([
  [429, () => "120", 2],
  [503, () => new Date(Date.now() + 120_000).toUTCString(), 2],
  [429, () => "9".repeat(400), 15],
])("Retry-After is honoured for the index and for downloads (%#)", async (status, retryAfter, minutes) => {
  const later = laterBy();
  const site = await published(skillFiles("a"), { "cache-control": "max-age=9999" });
  const skills = open(site);
  for (const call of [() => skills.list(), () => skills.read("a")]) {
    const before = site.requests.length;
    site.intercept = (_, response) =>
      response.writeHead(status, { "retry-after": retryAfter(), date: new Date().toUTCString() }).end();
    await expect(call()).rejects.toThrow(String(status));
    site.intercept = undefined;
    later(minutes - 0.1);
    await expect(call()).rejects.toThrow(String(status));
    expect(site.requests).toHaveLength(before + 1);
    later(0.2);
    await call();
  }
});

test("a reader that holds an old index gets its skill whole, or the new one once that is gone", async () => {
  const version = (number) => ({
    "a/SKILL.md": skillText("a", { body: `v${number}` }),
    "a/v.txt": `v${number}`,
  });
  const site = await published(version(1), {});
  const readers = [open(site), open(site), open(site)];
  for (const reader of readers) await reader.list();
  await pack(version(2), site.out);
  await pack(version(2), site.out);
  expect((await readers[0].read("a")).body).toBe("v1");
  await pack(version(3), site.out);
  expect((await readers[1].read("a")).body).toBe("v3");
  expect((await readers[2].readAsset("a", "v.txt")).content).toBe("v3");
});

test("a busy index is an outage, and an outage takes no skill off a site that is packed from it", async () => {
  const site = await published(skillFiles("a", "b"));
  const skills = open(site);
  await skills.list();
  site.intercept = (_, response) => response.writeHead(429).end();
  expect(codes(await skills.diagnostics())).toEqual(["stale-index"]);
  let failing: string | undefined;
  site.intercept = (path, response) => {
    if (path !== INDEX) failing ??= path;
    return path === failing && response.writeHead(503).end();
  };
  await expect(packSkills(skills, { out: tree() })).rejects.toThrow("503");
});

test("a given fetch makes every request, and a query in the URL goes to the index alone", async () => {
  const site = await published(skillFiles("a"), {});
  const own = vi.fn(fetch);
  await open(`${site.url}?key=1`, { fetch: own }).read("a");
  expect(site.requests.map(({ url }) => url.split("?")[1])).toEqual(["key=1", undefined]);
  expect(own).toHaveBeenCalledTimes(2);
});

test("search on a site fetches no skill, and does not use the body of one that was fetched", async () => {
  const site = await published({ "a/SKILL.md": skillText("a", { body: "# Zebras\nZebras graze." }) }, {});
  const skills = open(site);
  expect([await skills.search("zebras"), site.log]).toEqual([[], ["200 index"]]);
  await skills.read("a");
  expect(await skills.search("zebras")).toEqual([]);
});
