import { execFile, execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { repository, serveRepository } from "../../../../../test/git-server.ts";
import { codes, manySkills, names, posix, skillFiles, skillText, tree } from "../../../../../test/tree.ts";
import { skillsFromFlags } from "../../command-line.ts";
import { Skills } from "../../index.ts";
import { git } from "./index.ts";

let cache = "";
beforeEach(() => {
  cache = tree();
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(tree({ config: "" }), "config"));
  vi.stubEnv("GIT_CONFIG_NOSYSTEM", "1");
  vi.stubEnv("no_proxy", "127.0.0.1");
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

const open = (url, options = {}, limits = {}) =>
  new Skills({ sources: [git(url, { cache, ...options })], limits }).withMaxAge(0);
const listed = async (...args) => names(await open(...args).list());
const skip = (minutes) => vi.setSystemTime(Date.now() + minutes * 60_000);
const cached = () => readdirSync(join(cache, readdirSync(cache)[0]));
const isFetch = ({ input }) => input.includes("command=fetch");
const configure = (config) => vi.stubEnv("GIT_CONFIG_GLOBAL", join(tree({ config }), "config"));

/** Starts a process that has `skills` from the built package, and runs `program`. */
function inProcess(url, program = "console.log((await skills.list()).length);") {
  const prelude = `import { Skills } from "@skillspool/core"; import { git } from "@skillspool/core/git";
    const source = git(process.argv[1], { cache: process.argv[2] });
    const skills = new Skills({ sources: [source], limits: { sourceTimeout: Infinity } }).withMaxAge(0);`;
  const args = ["--input-type=module", "-e", prelude + program, url, cache];
  return promisify(execFile)(process.execPath, args, { cwd: import.meta.dirname });
}

function script(name, body) {
  const folder = tree({ [name]: `#!/bin/sh\n${body}\n` });
  chmodSync(join(folder, name), 0o755);
  return folder;
}

test("a folder of a commit gives its skills and bytes, with the commit in each path", async () => {
  const big = randomBytes(300_000);
  const { url, first } = repository({
    ...skillFiles("other"),
    "skills/a/SKILL.md": skillText("a"),
    "skills/a/é b.bin": big,
    "skills/a/empty": "",
  });
  const skills = open(url, { path: "./skills/" });
  expect(names(await skills.list())).toEqual(["a"]);
  expect((await skills.read("a")).path).toBe(`${url}@${first}/skills/a/SKILL.md`);
  const copy = join(tree(), "a");
  await skills.copyTo("a", copy);
  expect(readFileSync(join(copy, "é b.bin")).equals(big)).toBe(true);
  expect(readFileSync(join(copy, "empty"), "utf8")).toBe("");
  await expect(listed(url, { path: "nope" })).rejects.toMatchObject({ reason: "missing" });
});

test.each(["sha1", "sha256"])("a ref is a branch, a tag or a %s commit id", async (format) => {
  const { url, run, commit, first } = repository(skillFiles("a"), {}, [`--object-format=${format}`]);
  run("tag", "-a", "v1", "-m", "One");
  run("branch", "old/main");
  commit(skillFiles("b"));
  for (const ref of [first.toUpperCase(), "v1", "old/main"])
    expect(await listed(url, { ref })).toEqual(["a"]);
  for (const ref of [undefined, "main", "refs/heads/main"])
    expect(await listed(url, { ref })).toEqual(["a", "b"]);
});

test("a missing ref, commit, repository or git is named", async () => {
  const { url } = repository(skillFiles("a"));
  await expect(listed(url, { ref: "v9" })).rejects.toThrow("no branch or tag v9");
  await expect(listed(url, { ref: "1".repeat(40) })).rejects.toThrow("no such commit");
  await expect(listed(`${url}/nope`)).rejects.toThrow("no repository there");
  expect(cached()).toEqual([]);
  vi.stubEnv("PATH", tree());
  await expect(listed(url)).rejects.toThrow("Install git");
});

// A source connects only when it is used, and these are never used.
test("options, other transports and plain http are refused before git runs", () => {
  const urls = [
    "--upload-pack=x",
    "ext::x",
    "fd::3",
    "git://host.invalid/a",
    "http://u:s3cret@host.invalid/a",
    "ssh://-oX/a",
    "ssh://%2doX@host.invalid/a",
    "git@-oX:a",
    "git@host.invalid:-a",
    "https://host.invalid/a?s3cret",
    "./folder",
  ];
  for (const url of urls) expect(() => git(url), url).toThrow(/^a git source must be(?!.*s3cret)/);
  for (const ref of ["", "--all", "+main", "a:b", "a*", "main~1", "a\nb"])
    expect(() => git("file:///a", { ref })).toThrow("ref must");
  expect(() => git("file:///a", { path: "a/../.." })).toThrow("path must");
  expect(git("git@host.invalid:a/b.git").location).toBe("git@host.invalid:a/b.git");
  expect(git("https://s3cret@host.invalid/a/").location).toBe("https://host.invalid/a");
});

test("a credential is used, and is in no result, error or cached file", async () => {
  const host = await serveRepository(repository(skillFiles("a")));
  const refused = await listed(host.url.replace("s3cret", "s3cret2")).catch((error) => error);
  expect(refused.message).toContain("access was refused");
  const skills = await open(host.url).list();
  expect(names(skills)).toEqual(["a"]);
  const paths = readdirSync(cache, { recursive: true }).map((path) => join(cache, path));
  const texts = paths.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path, "latin1"));
  expect(JSON.stringify([skills, refused.stack, refused.cause.stack, paths, texts])).not.toMatch(
    /s3cret|reader/,
  );
});

test.runIf(posix)("git's credential helper is used, and nothing prompts", async () => {
  const host = await serveRepository(repository(skillFiles("a")));
  const folder = script("ask", 'touch "$0.ran"');
  vi.stubEnv("GIT_ASKPASS", join(folder, "ask"));
  configure(`[core]\naskPass = ${folder}/ask`);
  await expect(listed(host.bareUrl)).rejects.toThrow("access was refused");
  expect(readdirSync(folder)).toEqual(["ask"]);
  configure(
    `[credential]\nhelper = ${script("helper", "echo username=reader; echo password=s3cret")}/helper`,
  );
  expect(await listed(host.bareUrl)).toEqual(["a"]);
});

test("plain http follows no redirect", async () => {
  const source = repository(skillFiles("a"));
  const [host, other] = [await serveRepository(source), await serveRepository(source)];
  host.intercept = (request, response) =>
    response.writeHead(302, { location: new URL(request.url, other.bareUrl).href }).end();
  await expect(listed(host.url)).rejects.toThrow("302");
  expect(other.requests).toBe(0);
});

test.runIf(posix)("no hook or filter runs, and git's variables redirect nothing", async () => {
  const { url } = repository({ ...skillFiles("a"), ".gitattributes": "* filter=mark" });
  const hooks = script("reference-transaction", 'touch "$0.ran"');
  configure(`[core]\nhooksPath = ${hooks}\n[filter "mark"]\nsmudge = ${hooks}/reference-transaction`);
  const elsewhere = tree();
  for (const name of ["DIR", "WORK_TREE", "OBJECT_DIRECTORY", "COMMON_DIR"])
    vi.stubEnv(`GIT_${name}`, elsewhere);
  expect(await listed(url)).toEqual(["a"]);
  expect([...readdirSync(hooks), ...readdirSync(elsewhere)]).toEqual(["reference-transaction"]);
});

test.runIf(posix)("a warm cache starts one process for all the files", async () => {
  const { url } = repository(manySkills(300));
  await listed(url);
  const real = execFileSync("sh", ["-c", "command -v git"]).toString().trim();
  const folder = script("git", `echo >> "$0.log"; exec "${real}" "$@"`);
  vi.stubEnv("PATH", folder + delimiter + process.env.PATH);
  expect(await listed(url)).toHaveLength(300);
  expect(readFileSync(join(folder, "git.log"), "utf8")).toBe("\n");
});

test("a moved branch is seen after a minute, and a deleted one is withdrawn", async () => {
  const { url, commit, run } = repository(skillFiles("a"));
  const skills = open(url, { ref: "main" });
  await skills.list();
  const second = commit(skillFiles("b"));
  expect(names(await skills.list())).toEqual(["a"]);
  skip(2);
  await expect
    .poll(() => skills.read("b").then(({ path }) => path, String), { timeout: 30_000 })
    .toContain(second);
  run("branch", "-m", "renamed");
  skip(2);
  await expect
    .poll(() => skills.list().catch(String), { timeout: 30_000 })
    .toContain("no branch or tag main");
});

test("a command sees a branch that has moved since another process checked it", async () => {
  vi.stubEnv("XDG_CACHE_HOME", cache);
  const { url, commit } = repository(skillFiles("a"));
  const list = async () => (await skillsFromFlags({ source: [`git+${url}`] }, {})).list();
  await list();
  commit(skillFiles("b"));
  expect(names(await list())).toEqual(["a", "b"]);
});

test("an unknown option is refused, since the source would be neither pinned nor inactive", () => {
  expect(() => git("file:///repository", { branch: "v1" })).toThrow("git has no option branch");
});

test("a model is told that a skill's folder cannot be opened", async () => {
  const { url } = repository(skillFiles("a"));
  expect(await open(url).invoke("a")).toContain("/a (read its files with read_skill_asset");
});

test("with a dead remote, a branch is served for an hour and a pinned commit for good", async () => {
  const source = repository(skillFiles("a"));
  const host = await serveRepository(source);
  const running = open(host.url);
  await running.list();
  host.stop();
  skip(2);
  for (const skills of [running, open(host.url)]) {
    await expect
      .poll(async () => codes(await skills.diagnostics()), { timeout: 30_000 })
      .toEqual(["stale-commit"]);
    expect(names(await skills.list())).toEqual(["a"]);
  }
  skip(61);
  for (const skills of [running, open(host.url)])
    await expect(skills.list()).rejects.toThrow("Failed to connect");
  const pinned = open(host.url, { ref: source.first });
  expect([names(await pinned.list()), await pinned.diagnostics()]).toEqual([["a"], []]);
});

test("a remote that hangs times out, and its connection is closed", async () => {
  const host = await serveRepository(repository(skillFiles("a")));
  const sockets = [];
  host.intercept = ({ socket }) => sockets.push(socket);
  await expect(listed(host.url, {}, { sourceTimeout: 1000 })).rejects.toThrow("limits.sourceTimeout");
  await expect.poll(() => sockets.every((socket) => socket.destroyed)).toBe(true);
});

test("a check that hangs in the background does not keep Node running", async () => {
  const host = await serveRepository(repository(skillFiles("a")));
  await listed(host.url);
  host.intercept = () => true;
  const program = `await skills.list(); const later = Date.now() + 120_000; Date.now = () => later;
    AbortSignal.timeout = () => new AbortController().signal; console.log((await skills.list()).length);`;
  expect((await inProcess(host.url, program)).stdout).toBe("1\n");
});

test("a killed fetch damages nothing, and its leftovers are removed later", async () => {
  const source = repository(skillFiles("a"));
  const host = await serveRepository(source);
  const killed = inProcess(host.url);
  host.intercept = (request, response) =>
    isFetch(request) &&
    killed.child.kill("SIGKILL") &&
    once(killed.child, "exit").then(() => response.destroy());
  await expect(killed).rejects.toMatchObject({ signal: "SIGKILL" });
  expect(cached()).toEqual([expect.stringMatching(/^tmp-/)]);
  host.intercept = (request, response) => isFetch(request) && response.destroy();
  await expect(listed(host.url)).rejects.toThrow("git fetch failed");
  host.intercept = () => false;
  skip(25 * 60);
  expect(await listed(host.url, { ref: source.first })).toEqual(["a"]);
  expect(cached()).toEqual([source.first]);
});

test("processes share one cache", async () => {
  const { url, first } = repository(manySkills(50));
  const results = await Promise.all([1, 2, 3].map(() => inProcess(url)));
  expect(results.map(({ stdout }) => stdout)).toEqual(["50\n", "50\n", "50\n"]);
  expect(cached()).toEqual([first, expect.stringMatching(/^ref-/)]);
});

test("a deleted cache is named, and is filled again by the next check", async () => {
  const { url, first } = repository(skillFiles("a"));
  await listed(url);
  const objects = join(cache, readdirSync(cache)[0], first, "objects");
  rmSync(objects, { recursive: true });
  mkdirSync(objects);
  const skills = open(url, { ref: first });
  await expect(skills.list()).rejects.toThrow("git cannot read its cache");
  rmSync(cache, { recursive: true });
  skip(2);
  await expect.poll(() => skills.list().then(names, String), { timeout: 30_000 }).toEqual(["a"]);
  expect(existsSync(objects)).toBe(true);
});

test.runIf(posix)(
  "symlinks, plugins and modes are as in a checkout, and no symlink leaves the repository",
  async () => {
    const outside = tree(skillFiles("outside"));
    const source = repository(
      {
        ".claude-plugin/plugin.json": '{"name":"kit"}',
        "lib/a/SKILL.md": skillText("a"),
        "lib/a/run": "x",
        "lib/b.md": skillText("b"),
        "secret.txt": "x",
      },
      {
        "skills/a": "../lib/a",
        "skills/b/SKILL.md": "../../lib/b.md",
        "lib/a/alias": "run",
        "lib/a/out": "../../secret.txt",
        "skills/loop": "loop",
      },
    );
    chmodSync(join(source.root, "lib/a/run"), 0o755);
    source.commit({});
    const describe = async (skills) => {
      const copy = join(tree(), "a");
      await skills.copyTo("a", copy);
      return {
        skills: names(await skills.list()),
        inPlugin: (await skills.read("kit:b")).body,
        assets: await skills.listAssets("a"),
        out: await skills.readAsset("a", "out").catch(({ code }) => code),
        mode: statSync(join(copy, "run")).mode,
        codes: codes(await skills.diagnostics()),
      };
    };
    const checkout = await describe(new Skills({ sources: [join(source.root, "skills")] }));
    expect(checkout).toMatchObject({
      skills: ["a", "b"],
      out: "path-refused",
    });
    expect(await describe(open(source.url, { path: "skills" }))).toEqual(checkout);
    const ref = source.commit({}, { "skills/outside": join(outside, "outside") });
    expect(await listed(source.url, { ref })).toEqual(["a", "b"]);
  },
);

test("a listing that is too large is refused", async () => {
  const { url } = repository(manySkills(50));
  await expect(listed(url, {}, { bundleBytes: 1000 })).rejects.toThrow("limits.bundleBytes");
  expect(cached()).toEqual([]);
});

test("a skill at the top is named after its repository", async () => {
  const host = await serveRepository(
    repository({ "SKILL.md": "---\ndescription: Has no name.\n---\nSteps." }),
  );
  expect(await listed(host.url)).toEqual(["skills"]);
});

test("submodules and LFS pointers under the path get a warning", async () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${"0".repeat(64)}\nsize 9\n`;
  const { url, run, first } = repository({
    "skills/a/SKILL.md": skillText("a"),
    "skills/a/big.bin": pointer,
    "other.bin": pointer,
  });
  run("update-index", "--add", "--cacheinfo", `160000,${first},skills/vendor`);
  run("commit", "-m", "Add a submodule");
  expect(await open(url, { path: "skills" }).diagnostics()).toMatchObject([
    { code: "git-lfs-pointer", path: expect.stringMatching(/skills\/a\/big.bin$/) },
    { code: "git-submodule", path: expect.stringMatching(/skills\/vendor$/) },
  ]);
});

test.runIf(posix)("both forms of an ssh address go through the user's ssh command", async () => {
  const { root } = repository(skillFiles("a"));
  // This ssh runs its last argument here, and connects to nothing.
  vi.stubEnv("GIT_SSH_COMMAND", join(script("ssh", 'for last; do :; done; exec sh -c "$last"'), "ssh"));
  for (const url of [`git@127.0.0.1:${root}`, `ssh://git@127.0.0.1${root}`])
    expect(await listed(url)).toEqual(["a"]);
});
