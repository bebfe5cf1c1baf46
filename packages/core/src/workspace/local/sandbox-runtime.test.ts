import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { has, hasBubblewrap } from "../../../../../test/programs.ts";
import { tree } from "../../../../../test/tree.ts";
import { localWorkspace, sandboxRuntime } from "../index.ts";

const subject = "sandboxRuntime";
const isRoot = process.getuid?.() === 0;
const NOBODY = 65534;
const needs = [
  "socat -V",
  "rg -V",
  ...(isRoot ? [`setpriv --reuid=${NOBODY} env ${process.execPath} -v`] : []),
];
const works = hasBubblewrap(subject) && needs.every((command) => has(command, subject));
const CORE = fileURLToPath(new URL("../../..", import.meta.url));
const PACKAGE = "@anthropic-ai/sandbox-runtime";
const LIMITS = { timeout: 30_000, maxBytes: 10_000 };

/** A bundle of the built package with Anthropic's beside it, where any user can read them. */
let installed = "";

function install() {
  installed = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "skillspool-")));
  fs.chmodSync(installed, 0o755);
  const [entryPoints, outfile] = [[join(CORE, "dist/workspace.js")], join(installed, "bundle.mjs")];
  buildSync({ entryPoints, outfile, bundle: true, platform: "node", format: "esm" });
  const withDependencies = join(fs.realpathSync(join(CORE, "node_modules", PACKAGE)), "../..");
  execFileSync("cp", ["-RL", withDependencies, join(installed, "node_modules")]);
}

/** Runs a program over the built package, as a user who is not root. It resolves once that process has ended by itself. */
async function application(code, files = {}, entry = join(installed, "bundle.mjs")) {
  const root = tree({ "app/secret": "SECRET", "home/secret": "SECRET", "tmp/secret": "SECRET", ...files });
  if (isRoot) execFileSync("chown", ["-R", `${NOBODY}:${NOBODY}`, root]);
  const program = `import { localWorkspace, localWorkspaces, sandboxRuntime } from ${JSON.stringify(entry)};
    const root = ${JSON.stringify(root)};
    const open = (folder, options, allowedDomains) =>
      localWorkspace(folder, { runner: sandboxRuntime({ allowedDomains }), ...options });
    const sh = (workspace, command, limits) => workspace.run(command, { ...${JSON.stringify(LIMITS)}, ...limits });
    const say = async (workspace, command) => console.log((await sh(workspace, command)).stdout.trim());
    ${code}`;
  const env = {
    HOME: join(root, "home"),
    TMPDIR: join(root, "tmp"),
    TOKEN: "SECRET",
    JAVA_TOOL_OPTIONS: "-DSECRET",
  };
  const options = { cwd: join(root, "app"), env, ...(isRoot && { uid: NOBODY, gid: NOBODY }) };
  const { error, stdout, stderr } = await new Promise((resolve) =>
    execFile(process.execPath, ["--input-type=module", "-e", program], options, (error, stdout, stderr) =>
      resolve({ error, stdout, stderr }),
    ),
  );
  if (error && !error.signal) throw new Error(stderr);
  return { root, signal: error?.signal, lines: stdout.trim().split("\n") };
}

async function serve(text) {
  const server = createServer((_, response) => response.end(text)).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  return `127.0.0.1:${server.address().port}`;
}

const processesNaming = (text) =>
  execFileSync("ps", ["-eww", "-o", "args"], { encoding: "utf8" })
    .split("\n")
    .filter((line) => line.includes(text));

test("allowedDomains must be a list", () => {
  expect(() => sandboxRuntime({ allowedDomains: "example.com" })).toThrow(/a list of hosts/);
});

test.runIf(isRoot)("it refuses to run as root", async () => {
  const workspace = localWorkspace(tree(), { runner: sandboxRuntime() });
  await expect(workspace.run("true", LIMITS)).rejects.toThrow(/as root, so nothing was run/);
});

describe.runIf(works)("for a user who is not root", () => {
  beforeAll(install, 60_000);
  afterAll(() => fs.rmSync(installed, { recursive: true }));

  test("commands and files work, and nothing is left behind", async () => {
    const { root, lines } = await application(`
      const workspace = open("./it's [a] work");
      await workspace.writeFiles([{ path: "a/in", bytes: Buffer.from("one") }]);
      await say(workspace, "cp a/in ~/../tmp/t; cp a/in ~/h; git init -q . && git config a.b c && echo git");
      await say(workspace, 'cat "$TMPDIR/t" ~/h > out; ' + "node -p 1+1; python -c 'print(3)' #" + "'".repeat(29000));
      console.log(Buffer.from(await workspace.readFile("out", { maxBytes: 100 })).toString());
      console.log((await sh(workspace, "exit 7")).exitCode);
      console.log((await sh(workspace, "sleep 60; echo " + root, { timeout: 500 })).exitCode);
      console.log(process.listenerCount("SIGINT"), process.listenerCount("SIGTERM"));`);
    expect(lines).toEqual(["git", "2", "3", "oneone", "7", "null", "0 0"]);
    expect(fs.readdirSync(join(root, "tmp"))).toEqual(["secret"]);
    expect(fs.readdirSync(join(root, "app"))).toEqual(["it's [a] work", "secret"]);
    await expect.poll(() => processesNaming(root)).toEqual([]);
  });

  test("a command reads nothing of the application, the home folder or other workspaces", async () => {
    const { lines } = await application(
      `const many = localWorkspaces("./many", { runner: sandboxRuntime() });
      await say(many({ conversation: "a" }), "echo SECRET | tee secret $TMPDIR/secret");
      for (const workspace of [many({ conversation: "b" }), open(root + "/apart/work")])
        await say(workspace, "echo mine > secret; find " + root + " -name secret -exec cat {} +; env | grep SECRET");`,
      { "elsewhere/work/secret": "SECRET" },
    );
    expect(lines).toEqual(["SECRET", "mine", "mine"]);
  });

  test("a command cannot swap the private folder's parts, or change what runs outside the sandbox", async () => {
    const { root, lines } = await application(
      `const workspace = open("./work", { env: { PATH: root + "/app/work:/usr/bin:/bin" } });
      await say(workspace, \`for name in "" /tmp /home /skills /bin /package.json; do mv .skillspool$name moved && echo "moved $name"; done
        echo x > .skillspool/bin/python && echo wrote
        for name in bwrap env socat; do printf '#!/bin/sh\\\\n: > \${root}/escaped' > $name; chmod +x $name; done; echo done\`);
      await say(workspace, "echo again");`,
    );
    expect(lines).toEqual(["done", "again"]);
    expect(fs.existsSync(join(root, "escaped"))).toBe(false);
  });

  test("an environment in the home folder is readable, and limits apply", async () => {
    const { lines } = await application(`
      (await import("node:child_process")).execFileSync("/usr/bin/python3", ["-m", "venv", "--without-pip", root + "/home/venv"]);
      const limits = { fileBytes: 2048, memoryBytes: 2 ** 30, processes: 400 };
      const workspace = open("./work", { environments: [root + "/home/venv"], limits });
      await say(workspace, "python -c 'import sys; print(sys.prefix[-9:])'; ls " + root + "/home; ulimit -f; ulimit -d; ulimit -u");`);
    expect(lines).toEqual(["home/venv", "venv", "2", "1048576", "400"]);
  });

  test("each workspace reaches only its own hosts, also at the same time", async () => {
    const hosts = [await serve("one"), await serve("two")];
    const { lines } = await application(
      `const hosts = ${JSON.stringify(hosts)};
      const command = "sleep 0.5; for host in " + hosts.join(" ") + "; do python3 " + root + "/get/get.py $host; done | xargs";
      const workspaces = [[hosts[0]], [hosts[1]], []].map((allowed, index) =>
        open("./" + index, { environments: [root + "/get"] }, allowed));
      for (const { stdout } of await Promise.all(workspaces.map((each) => sh(each, command)))) console.log(stdout.trim());`,
      {
        "get/get.py": `import sys, urllib.request
try: print(urllib.request.urlopen("http://" + sys.argv[1]).read().decode())
except OSError: print("refused")`,
      },
    );
    expect(lines).toEqual(["one refused", "refused two", "refused refused"]);
  });

  test("a signal during a command ends the application, and the proxy with it", async () => {
    const { root, signal } = await application(`
      const { existsSync } = await import("node:fs");
      setInterval(() => existsSync("work/started") && (process.sent ??= process.kill(process.pid, "SIGTERM")), 20).unref();
      await sh(open("./work"), "touch started; sleep 5");`);
    expect(signal).toBe("SIGTERM");
    await expect.poll(() => processesNaming(`${root}/tmp/claude-http`)).toEqual([]);
  });

  test("a bad host is named, and a manager that the application has initialised is not shared", async () => {
    const { lines } = await application(`
      await sh(open("./work", {}, ["https://example.com"]), "true").catch((error) => console.log(error.message));
      const { SandboxManager } = await import(${JSON.stringify(join(installed, "node_modules", PACKAGE, "dist/index.js"))});
      process.env.PATH = "/usr/bin:/bin";
      await SandboxManager.initialize({
        network: { allowedDomains: [], deniedDomains: [] },
        filesystem: { denyRead: [], allowWrite: [], denyWrite: [] },
      });
      await sh(open("./work"), "true").catch((error) => console.log(error.message));
      await SandboxManager.reset();`);
    expect(lines).toEqual([
      expect.stringContaining('invalid allowedDomains entry "https://example.com"'),
      expect.stringContaining("Call SandboxManager.reset() first"),
    ]);
  });

  test("a bundle needs no package until the first command, which says how to install it", async () => {
    const outfile = join(tree(), "bundle.mjs");
    fs.chmodSync(join(outfile, ".."), 0o755);
    fs.copyFileSync(join(installed, "bundle.mjs"), outfile);
    const code = `await sh(open("./work"), "true").catch((error) => console.log(error.code, error.message));`;
    const { lines } = await application(code, {}, outfile);
    expect(lines[0]).toMatch(/^no-sandbox .*npm install @anthropic-ai\/sandbox-runtime/);
  });
});
