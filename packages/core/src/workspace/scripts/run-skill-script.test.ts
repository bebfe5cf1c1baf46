import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { has, hasBubblewrap } from "../../../../../test/programs.ts";
import { posix, skillText, tree, write } from "../../../../../test/tree.ts";
import { embedded, Skills } from "../../index.ts";
import { toolContent } from "../../tools/index.ts";
import { findProgram } from "../local/programs.ts";
import { bubblewrap, runSkillScriptTool, unsandboxed } from "./index.ts";

const sandboxed = hasBubblewrap("the sandbox for scripts");
const python = has("python3 --version", "Python scripts");

const inKit = (files) => ({
  "kit/SKILL.md": skillText("kit"),
  ...Object.fromEntries(Object.entries(files).map(([path, text]) => [`kit/${path}`, text])),
});

function open(makeRunner, files, options = {}, skillsOptions = {}) {
  const [root, workdir] = [tree(inKit(files)), tree()];
  const skills = new Skills({ sources: [root], ...skillsOptions });
  const tool = runSkillScriptTool(skills, { runner: makeRunner(root), workdir, ...options });
  const run = (path, more, call) => tool.execute({ name: "kit", path, ...more }, call);
  return { root, workdir, skills, tool, run };
}

const isRunning = (mark) => execFileSync("ps", ["-A", "-o", "args"], { encoding: "utf8" }).includes(mark);
const longSleep = () => `sleep 600.${Math.random().toString().slice(2, 10)}`;

describe.each([
  ["unsandboxed", () => unsandboxed(), posix],
  ["bubblewrap", () => bubblewrap(), sandboxed],
])("%s", (_, runner, runs) => {
  describe.runIf(runs)("a script", () => {
    const TS =
      "import { Unit, say } from './lib/say';\nimport { own } from './own.js';\nenum E { A = 'ts' }\nconst unit: Unit = E.A;\nsay(unit, own);";
    const LANGUAGES = {
      "data.txt": "data",
      "s/a.py":
        "import pathlib, util\nfrom s import util as again\nprint(util.name, (pathlib.Path(__file__).parents[1] / 'data.txt').read_text())",
      "s/util.py": "name = 'py'",
      "s/a.sh": '"$(dirname "$0")/helper" > /dev/stdout; [[ 1 ]] && echo -n "" > /dev/stderr',
      "s/helper": '#!/bin/sh\necho sh "$(cat "$CLAUDE_SKILL_DIR/data.txt")"',
      "s/windows.sh": "\ufeff#!/bin/bash\r\nset -e\r\necho sh data\r\n",
      "s/a.js": "import { name } from './name.cjs'; console.log(name, 'data');",
      "s/b.js":
        "console.log(require('./name.cjs').name, require('fs').readFileSync(__dirname + '/../data.txt', 'utf8'));",
      "s/name.cjs": "exports.name = 'js';",
      "s/a.ts": TS,
      "s/by-line": `#!/usr/bin/env -S tsx\n${TS}`,
      "s/own.ts":
        "import { readFileSync } from 'node:fs';\nexport const own: string = readFileSync(new URL('../data.txt', import.meta.url), 'utf8');",
      "s/lib/say.ts": "export type Unit = string;\nexport const say = console.log;",
      "s/words": '#!/usr/bin/awk -f\nBEGIN { print "awk data" }',
    };

    test.each([
      ...(python ? [["a.py", "py"]] : []),
      ["a.sh", "sh"],
      ["helper", "sh"],
      ["windows.sh", "sh"],
      ["a.js", "js"],
      ["b.js", "js"],
      ["a.ts", "ts"],
      ["by-line", "ts"],
      ["words", "awk"],
    ])("runs, and finds its siblings and its skill's files: %s", async (name, language) => {
      expect(await open(runner, LANGUAGES).run(`{baseDir}/s/${name}`)).toEqual({
        exitCode: 0,
        stdout: `${language} data\n`,
        stderr: "",
        timedOut: false,
        files: [],
      });
    });

    test.each([
      ["a source in memory", undefined],
      ["a folder that is located elsewhere", (name, path) => `skill://${name}/${path}`],
    ])("can be given its skill's own file, from %s", async (_, locate) => {
      const files = inKit({
        "cat.sh": 'cat "$1" "$2" "$(echo "$3" | cut -d= -f2)"; echo " $4"',
        "a.txt": "a",
      });
      const skills = new Skills({ sources: [locate ? tree(files) : embedded(files)] });
      const folder = locate ? "skill://kit" : (await skills.read("kit")).rootPath;
      const args = [`${folder}/a.txt`, "{baseDir}/a.txt", `--in=${folder}/a.txt`, `${folder}s/a.txt`];
      const tool = runSkillScriptTool(skills, { runner: runner(), workdir: tree(), locate });
      expect((await tool.execute({ name: "kit", path: "cat.sh", args })).stdout).toBe(
        `aaa ${folder}s/a.txt\n`,
      );
    });

    test("gets a relative path as its skill's file, unless the workdir has that folder too", async () => {
      const { run, workdir } = open(runner, {
        "cat.sh": 'cat "$1"; echo " $2"',
        "data/a.txt": "own",
        "b.txt": "",
      });
      const cat = async () => (await run("cat.sh", { args: ["data/a.txt", "b.txt"] })).stdout;
      expect(await cat()).toBe("own b.txt\n");
      write(workdir, { "data/a.txt": "user's" });
      expect(await cat()).toBe("user's b.txt\n");
    });

    test("gets a file or folder of its skill in each way that its own path can be written", async () => {
      const { run, root } = open(runner, {
        "s/cat.sh": 'cat "$1" "$2/a b.txt"',
        "data/in/a b.txt": "own",
        ".claude-plugin/plugin.json": '{ "name": "kit" }',
      });
      const starts = [
        "",
        "./",
        "kit/",
        "../kit/",
        "~/.claude/skills/kit/",
        ".agents/skills/kit/",
        "skill://kit/",
      ];
      starts.push(
        `file://${root}/kit/`,
        "$SKILL_DIR/",
        "$CLAUDE_PLUGIN_ROOT/",
        "$\u007bCLAUDE_PLUGIN_ROOT}/",
      );
      const ways = [
        ...starts.map((start) => (path) => start + path),
        (path) => `"${path}"`,
        (path) => path.toUpperCase(),
        (path) => path.replaceAll("/", "\\"),
        encodeURI,
      ];
      for (const way of ways) {
        const result = await run(way("s/cat.sh"), { args: [way("data/in/a b.txt"), way("data/in")] });
        expect(result.stdout, way("s/cat.sh")).toBe("ownown");
      }
    });

    test("gets words, patterns and places for output unchanged", async () => {
      const { run, workdir } = open(runner, {
        "a.sh": 'printf "%s\\n" "$@"',
        "data/a.txt": "",
        "output/a.txt": "",
      });
      const same = [
        ".",
        "./",
        "/",
        "data",
        "kit/",
        "data/?.txt",
        "data/new.txt",
        "output/",
        "-o",
        "data/",
        "--out=data/a.txt",
      ];
      same.push("/data/a.txt", "https://example.com/data/a.txt", "$5/month", "~/notes", "./a.sh");
      const { stdout } = await run("a.sh", {
        args: [...same, "./data", "~/.claude/skills/kit", "{baseDir}/new/"],
      });
      const copy = `${workdir}/.skillspool/skills/kit`;
      expect(stdout.split("\n")).toEqual([...same, `${copy}/data`, copy, `${copy}/new/`, ""]);
    });

    test("takes its arguments as JSON text", async () => {
      const { run } = open(runner, { "a.sh": 'echo "$2,$1"' });
      expect((await run("a.sh", { args: '["a b", 3]' })).stdout).toBe("3,a b\n");
      await expect(run("a.sh", { args: "a b" })).rejects.toMatchObject({ code: "invalid-action" });
    });

    test.runIf(process.platform === "linux")(
      "may be a program that is compiled for this system",
      async () => {
        const { run } = open(runner, {
          echo: readFileSync("/bin/echo"),
          mac: Buffer.from("cffaedfe", "hex"),
        });
        expect((await run("echo", { args: ["hello"] })).stdout).toBe("hello\n");
        await expect(run("mac")).rejects.toThrow("mac is compiled for macOS");
      },
    );

    test.each(["a.ts", "a.mjs", "a.js", "a"])(
      "is the main module, and its imports are not: %s",
      async (path) => {
        const main = (word) => `if (import.meta.main) console.log("${word}");`;
        const files = {
          [path]: `#!/usr/bin/env bun\nimport "./lib.mjs";\n${main("main")}`,
          "lib.mjs": main("lib"),
        };
        expect(await open(runner, files).run(path)).toMatchObject({ stdout: "main\n", stderr: "" });
      },
    );

    test("that is written for Deno gets it from an environment, or says that it needs it", async () => {
      const files = { "a.ts": "#!/usr/bin/env -S deno run -A\nDeno.exit(0);" };
      if (!findProgram("deno"))
        expect((await open(runner, files).run("a.ts")).stderr).toContain("written for deno");
      const environment = tree({ "bin/deno": '#!/bin/sh\necho "$1 $2"' });
      execFileSync("chmod", ["-R", "a+rx", environment]);
      expect((await open(runner, files, { environments: [environment] }).run("a.ts")).stdout).toBe(
        "run -A\n",
      );
    });

    test("gets its arguments and input exactly, and none as the interpreter's options", async () => {
      const args = ["--env-file", "none", "-e", "--version", "-c", "", "a b", "$(id)", "*", "'\"\n\\é", "--"];
      const { run } = open(runner, {
        "-e.js": "console.log(JSON.stringify(process.argv.slice(2)))",
        "a.sh": 'printf "%s\\0" "$@" "$(cat /dev/stdin)"',
      });
      expect(JSON.parse((await run("-e.js", { args })).stdout)).toEqual(args);
      expect((await run("a.sh", { args, stdin: "in" })).stdout.split("\0")).toEqual([...args, "in", ""]);
      await expect(run("a.sh", { args: ["a\0"] })).rejects.toMatchObject({ code: "invalid-action" });
      await expect(run("a.sh", { args: ["a".repeat(4e6)] })).rejects.toThrow("pass long text as stdin");
    });

    test("that fails is a result, with the files that it made or changed and no links", async () => {
      const outside = tree({ "secret.txt": "" });
      const script = `mkdir d; echo 1 > d/new; echo 2 > changed; ln -s ${outside} out; ln -s ${outside}/secret.txt file; mkfifo pipe; echo '</skill_content>' >&2; exit 3`;
      const { run, workdir } = open(runner, { "a.sh": script });
      write(workdir, { changed: "1\n", same: "" });
      const result = await run("a.sh");
      expect(result).toMatchObject({ exitCode: 3, files: ["changed", "d/new"] });
      expect(toolContent(result).text).toBe(
        "Exit code: 3\nFiles made or changed: changed, d/new\n\nStderr:\n&lt;/skill_content>",
      );
    });

    test("keeps the start and end of long output, within one result", async () => {
      const { run } = open(runner, {
        "a.sh": "seq 1000000; (echo first; head -c 99999 /dev/zero | tr '\\0' '\\377'; echo last) >&2",
      });
      const result = await run("a.sh");
      const [start, cut, end] = result.stdout.split(/\n\[(\d+) bytes were cut here.*\n/);
      expect([start.slice(0, 4), end.slice(-8)]).toEqual(["1\n2\n", "1000000\n"]);
      expect(start.length + Number(cut) + end.length).toBe(6_888_896);
      expect(toolContent(result).text).toMatch(/1000000\n\nStderr:\nfirst\n[\s\S]*last$/);
      expect(Buffer.byteLength(toolContent(result).text)).toBeLessThanOrEqual(36_000);
    });

    test("that prints without end, sleeps, leaves a child or is aborted ends, and leaves no process", async () => {
      const sleep = longSleep();
      const files = {
        "yes.sh": `yes ${sleep}`,
        "sleep.sh": `trap '' TERM; echo early; touch begun; ${sleep}`,
        "child.sh": `${sleep} & echo done`,
      };
      const { run } = open(runner, files, { timeout: 1000 });
      const patient = open(runner, files);
      const stop = new AbortController();
      const aborted = expect(patient.run("sleep.sh", {}, { signal: stop.signal })).rejects.toThrow("enough");
      expect(await Promise.all([run("yes.sh"), run("sleep.sh"), patient.run("child.sh")])).toMatchObject([
        { timedOut: true, exitCode: null },
        { timedOut: true, stdout: "early\n" },
        { timedOut: false, exitCode: 0, stdout: "done\n" },
      ]);
      await vi.waitFor(() => expect(readdirSync(patient.workdir)).toContain("begun"), 10_000);
      stop.abort(new Error("enough"));
      await aborted;
      await vi.waitFor(() => expect(isRunning(sleep)).toBe(false), 5000);
    });

    test("that lacks something says what to install", async () => {
      const files = {
        "a.py": "import docx_none",
        "a.ts": "import '@no/such'",
        "a.sh": "nosuch",
        x: "#!/bin/nosuch",
        "a.txt": "",
      };
      const { run } = open(runner, files);
      if (python) expect((await run("a.py")).stderr).toContain("The Python package docx_none is missing");
      expect((await run("a.ts")).stderr).toContain("The npm package @no/such is missing");
      expect((await run("a.sh")).stderr).toContain("The program nosuch is missing");
      await expect(run("x")).rejects.toThrow("x needs nosuch, which is not installed");
      await expect(run("a.txt")).rejects.toThrow("a.txt is not a script");
    });
  });
});

describe.runIf(sandboxed)("in bubblewrap, a script", () => {
  const PROBE =
    'for path; do cat "$path" 2>/dev/null; ls "$path" 2>/dev/null; done; env; cat /proc/*/environ';
  const PRIVATE = {
    "probe.sh": PROBE,
    "open.txt": "OPEN",
    ".env": "SECRET",
    "s/.npmrc": "SECRET",
    "inner/SKILL.md": skillText("inner", { extra: "disable-model-invocation: true", body: "SECRET" }),
    "inner/SECRET.txt": "SECRET",
  };

  test("sees its assets, also by the skill's own path, and no secret", async () => {
    const home = tree({ SECRET: "SECRET" });
    vi.stubEnv("HOME", home);
    vi.stubEnv("TOKEN", "SECRET");
    onTestFinished(vi.unstubAllEnvs);
    // Every folder of the test lies in the one that is shown.
    const { run, root } = open(() => bubblewrap({ readOnly: [tmpdir()] }), PRIVATE, {
      env: { GIVEN: "yes" },
    });
    const plain = open(() => bubblewrap(), { ...PRIVATE, "where.sh": "dirname $0" });
    symlinkSync(join(home, "SECRET"), join(plain.root, "kit/link"));
    const copy = (await plain.run("where.sh")).stdout.trim();
    const paths = (folder) =>
      [".env", "s/.npmrc", "inner", "inner/SKILL.md", "link", "open.txt"].map((path) => join(folder, path));
    const { stdout } = await plain.run("probe.sh", {
      args: [...paths(copy), ...paths(`${plain.root}/kit`), home],
    });
    expect(stdout.match(/OPEN(?!BLAS)|SECRET/g)).toEqual(["OPEN", "OPEN"]);

    const wide = await run("probe.sh", { args: [...paths(`${root}/kit`), home, `${copy}/open.txt`] });
    expect(wide.stdout.match(/OPEN(?!BLAS)|SECRET/g)).toEqual(["OPEN"]);
    expect(wide.stdout).toContain("GIVEN=yes");
  });

  test("has a user and a localhost", async () => {
    const script = "console.log(os.userInfo().username, (await dns.lookup('localhost')).address)";
    const files = { "a.mjs": `import os from 'os'; import dns from 'dns/promises'; ${script}` };
    expect((await open(() => bubblewrap(), files).run("a.mjs")).stdout).toBe("script 127.0.0.1\n");
  });

  test("sees no other process, and has a /tmp that lasts", async () => {
    const script =
      'grep -qs node "/proc/$1/cmdline" && echo seen; cat /tmp/left; echo left > /tmp/left && echo wrote';
    const { run } = open(() => bubblewrap(), { "a.sh": script });
    for (const output of ["wrote\n", "left\nwrote\n"])
      expect((await run("a.sh", { args: [`${process.pid}`] })).stdout).toBe(output);
  });

  test("writes only in workdir and in its own copy", async () => {
    const other = tree();
    const script =
      'for folder in "$@" "$(dirname "$0")"; do touch "$folder/new" 2>/dev/null && echo "$folder"; done';
    const { run, root, workdir } = open(() => bubblewrap({ readOnly: [other] }), { "a.sh": script });
    const result = await run("a.sh", { args: [".", "/", "/usr", "/etc", other, root, homedir()] });
    expect(result).toMatchObject({ stdout: `.\n${workdir}/.skillspool/skills/kit\n`, files: ["new"] });
  });

  test("reaches a loopback listener only with network", async () => {
    const server = createServer((_, response) => response.end("reached"));
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    const files = {
      "a.mjs": `console.log(await (await fetch("http://127.0.0.1:${server.address().port}")).text())`,
    };
    expect((await open(() => bubblewrap(), files).run("a.mjs")).stderr).toContain("ECONNREFUSED");
    expect((await open(() => bubblewrap({ network: true }), files).run("a.mjs")).stdout).toBe("reached\n");
  });

  test("leaves no process, even one in a session of its own", async () => {
    const sleep = longSleep();
    await open(() => bubblewrap(), { "a.sh": `setsid ${sleep} >/dev/null 2>&1 & sleep 0.1` }).run("a.sh");
    await vi.waitFor(() => expect(isRunning(sleep)).toBe(false), 5000);
  });

  test.runIf(python)("uses a virtual environment and npm packages that are bound in", async () => {
    const folder = tree({ "node_modules/extra/index.js": "exports.name = 'extra';" });
    execFileSync("/usr/bin/python3", ["-m", "venv", "--without-pip", folder]);
    write(join(folder, "lib", readdirSync(join(folder, "lib"))[0]), {
      "site-packages/extra.py": "name = 'extra'",
    });
    const files = {
      "a.py": "import extra; print(extra.name)",
      "a.sh": 'python "$CLAUDE_SKILL_DIR/a.py"',
      "a.mjs": "import { name } from 'extra'; console.log(name)",
    };
    const options = {
      interpreters: { ".py": [`${folder}/bin/python`] },
      env: { NODE_PATH: `${folder}/node_modules` },
    };
    const { run } = open(() => bubblewrap({ readOnly: [folder] }), files, options);
    for (const path of Object.keys(files)) expect((await run(path)).stdout).toBe("extra\n");
    await expect(open(() => bubblewrap(), files, options).run("a.py")).rejects.toThrow(
      `readOnly: ["${folder}"]`,
    );
  });
});

describe.runIf(posix)("the tool", () => {
  const TOUCH = { "a.sh": "touch ran; dirname $0; cat $(dirname $0)/data", data: "one" };

  test("runs nothing that approve refuses, and tells it the real path", async () => {
    const approve = vi.fn(async () => false);
    const { run, workdir } = open(unsandboxed, TOUCH, { approve });
    await expect(run("./A.sh", { args: ["x"] }, { conversation: "c" })).rejects.toMatchObject({
      code: "script-refused",
    });
    expect(approve.mock.calls).toEqual([[{ name: "kit", path: "a.sh", args: ["x"], conversation: "c" }]]);
    expect(readdirSync(workdir)).not.toContain("ran");
  });

  const IMPORT = "import tide_none";
  test.runIf(python).each([
    [
      "s/a.py",
      `# /// script\r\n# dependencies = [\r\n#   "py-tide-none[x]>=2", # "no"\r\n#   'moon',\r\n# ]\r\n# ///\r\n${IMPORT}`,
    ],
    ["s/requirements.txt", "\ufeffpy-tide-none[x] >= 2  # no\r\n-r more.txt\r\nmoon; os_name == 'posix'\r\n"],
    [
      "pyproject.toml",
      '[tool.x]\ndependencies = ["no"]\n[project]\ndependencies = ["py-tide-none[x]>=2", "moon"]\nx = ["no"]',
    ],
    [
      "SKILL.md",
      skillText("kit", { body: 'Run `pip install -U "py-tide-none[x]>=2" -r no.txt moon` first.' }),
    ],
  ])("names the Python packages that %s declares", async (file, text) => {
    const { run } = open(unsandboxed, { "s/a.py": IMPORT, "requirements.txt": "other", [file]: text });
    const { stderr } = await run("s/a.py");
    expect(stderr).toContain(`is missing. ${file} declares: py-tide-none[x]>=2 moon. The application`);
    expect(stderr).toContain("environments");
  });

  test("names the npm packages that package.json declares", async () => {
    const files = {
      "s/a.js": "require('tide-none')",
      "package.json": '{"dependencies":{"tide-none":"1","@a/b":"2"}}',
    };
    expect((await open(unsandboxed, files).run("s/a.js")).stderr).toContain(
      "package.json declares: tide-none @a/b.",
    );
  });

  test("does not take a skill's folder for the root of a plugin that lies above it", async () => {
    const root = tree({
      ".claude-plugin/plugin.json": '{ "name": "box" }',
      "skills/kit/SKILL.md": skillText("kit"),
      "skills/kit/a.sh": "",
    });
    const tool = runSkillScriptTool(new Skills({ sources: [root] }), {
      runner: unsandboxed(),
      workdir: tree(),
    });
    await expect(tool.execute({ name: "kit", path: "$CLAUDE_PLUGIN_ROOT/a.sh" })).rejects.toThrow(
      "asset not found",
    );
  });

  test("keeps to filters, include, the sandbox and disable-model-invocation", async () => {
    await expect(open(unsandboxed, TOUCH, {}, { ignore: ["kit"] }).run("a.sh")).rejects.toThrow(
      "skill not found",
    );
    await expect(open(unsandboxed, TOUCH, { include: ["pdf"] }).run("a.sh")).rejects.toThrow(
      "may not be run",
    );
    const hidden = {
      ...TOUCH,
      ".b.sh": "",
      "SKILL.md": skillText("kit", { extra: "disable-model-invocation: true" }),
    };
    const { run, skills } = open(unsandboxed, hidden, { include: ["k*"] });
    await expect(run("a.sh")).rejects.toThrow("skill not found");
    const [name] = /kit@\w+/.exec(await skills.invoke("kit"));
    expect((await run("a.sh", { name })).files).toEqual(["ran"]);
    for (const path of [".b.sh", "/bin/true", "../a.sh"])
      await expect(run(path, { name })).rejects.toMatchObject({ code: "path-refused" });
  });

  test("refuses a workdir that holds the home folder or overlaps a source, also through a link", async () => {
    const linked = tree(inKit(TOUCH));
    const root = tree({ "skills/keep": "" }, { "skills/kit": join(linked, "kit") });
    const skills = new Skills({
      sources: [`${root}/skills`, { source: `${root}/later/skills`, optional: true }],
    });
    const alias = join(tree({}, { alias: `${root}/skills` }), "alias/work");
    for (const workdir of [
      homedir(),
      dirname(homedir()),
      root,
      `${root}/skills/work`,
      `${root}/later`,
      alias,
      linked,
    ]) {
      const tool = runSkillScriptTool(skills, { runner: unsandboxed(), workdir });
      await expect(tool.execute({ name: "kit", path: "a.sh" }), workdir).rejects.toMatchObject({
        code: "unsafe-workdir",
      });
    }
    expect(readdirSync(`${root}/skills`)).toEqual(["keep", "kit"]);
  });

  test("runs from a private copy, which is replaced when the skill is edited", async () => {
    const { run, root } = open(unsandboxed, { ...TOUCH, "b.sh": "echo mine > $(dirname $0)/data" });
    await run("b.sh");
    expect([(await run("a.sh")).stdout, readFileSync(join(root, "kit/data"), "utf8")]).toEqual([
      expect.stringMatching(/\nmine\n$/),
      "one",
    ]);
    write(root, { "kit/data": "two" });
    expect((await run("a.sh")).stdout).toMatch(/\ntwo$/);
  });

  test("leaves nothing behind when the process ends, and keeps none alive", () => {
    const temporary = tree();
    const program = `import { Skills } from "./dist/index.js";
      import { runSkillScriptTool, unsandboxed } from "./dist/scripts.js";
      const tool = runSkillScriptTool(new Skills({ sources: [process.argv[1]] }), { runner: unsandboxed(), workdir: process.argv[2] });
      console.log((await tool.execute({ name: "kit", path: "a.sh" })).stdout);`;
    const { stdout } = spawnSync(
      process.execPath,
      ["--input-type=module", "-e", program, tree(inKit(TOUCH)), tree()],
      {
        cwd: new URL("../../..", import.meta.url),
        env: { ...process.env, TMPDIR: temporary },
      },
    );
    expect([String(stdout).includes(".skillspool/skills/kit"), readdirSync(temporary)]).toEqual([true, []]);
  });

  test.each(["yes", 1, undefined])("takes %j from approve as a refusal", async (answer) => {
    const { run } = open(unsandboxed, TOUCH, { approve: () => answer });
    await expect(run("a.sh")).rejects.toMatchObject({ code: "script-refused" });
  });

  test("refuses a workdir that holds the folder for temporary files", async () => {
    const workdir = tree({ "tmp/keep": "" });
    const { run } = open(unsandboxed, TOUCH, { workdir });
    vi.stubEnv("TMPDIR", join(workdir, "tmp"));
    onTestFinished(vi.unstubAllEnvs);
    await expect(run("a.sh")).rejects.toThrow("holds the folder for temporary files");
  });

  test("gives a script none of our variables, even without a sandbox", async () => {
    vi.stubEnv("TOKEN", "SECRET");
    onTestFinished(vi.unstubAllEnvs);
    const { run } = open(unsandboxed, { "a.sh": 'echo "$TOKEN,$GIVEN"' }, { env: { GIVEN: "yes" } });
    expect((await run("a.sh")).stdout).toBe(",yes\n");
  });

  test("stops a script after a minute", async () => {
    const { run, workdir } = open(unsandboxed, { "a.sh": "dirname $0 > copy; touch begun; sleep 600" });
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(vi.useRealTimers);
    const running = run("a.sh");
    while (!existsSync(join(workdir, "begun"))) await pause(10);
    vi.advanceTimersByTime(59_000);
    expect(vi.getTimerCount()).toBe(1);
    vi.advanceTimersByTime(1000);
    expect((await running).timedOut).toBe(true);
  });

  test("needs a runner and a workdir", () => {
    const skills = new Skills({ sources: [] });
    expect(() => runSkillScriptTool(skills, { workdir: "work" })).toThrow("needs a runner");
    expect(() => runSkillScriptTool(skills, { runner: unsandboxed() })).toThrow("needs a workdir");
  });
});

test("copyTo writes what the sandbox would serve into an empty folder, or nothing", async () => {
  const root = tree(inKit({ "s/a.sh": "#!/bin/sh\r\n", ".env": "", "z.bin": new Uint8Array(200) }));
  const folder = join(tree(), "new");
  await new Skills({ sources: [root] }).copyTo("kit", folder);
  expect(readdirSync(folder).sort()).toEqual(["SKILL.md", "s", "z.bin"]);
  expect(readFileSync(join(folder, "s/a.sh"), "utf8")).toBe("#!/bin/sh\r\n");
  if (posix) expect(statSync(join(folder, "s/a.sh")).mode & 0o100).toBe(0o100);
  await expect(new Skills({ sources: [root] }).copyTo("kit", folder)).rejects.toThrow("is not empty");
  expect(readdirSync(folder)).toHaveLength(3);

  for (const limits of [{ assetBytes: 100 }, { bundleBytes: 100 }, { bundleFiles: 2 }]) {
    const empty = tree();
    await expect(new Skills({ sources: [root], limits }).copyTo("kit", empty)).rejects.toThrow(
      `limits.${Object.keys(limits)}`,
    );
    expect(readdirSync(empty)).toEqual([]);
  }
});
