import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { has, hasBubblewrap } from "../../../../test/programs.ts";
import { PNG, posix, skillFiles, skillText, tree, write } from "../../../../test/tree.ts";
import { embedded, SkillError, Skills } from "../index.ts";
import { skillTools, toolContent } from "../tools/index.ts";
import { bubblewrap, localWorkspace, localWorkspaces, unsandboxed, workspaceTools } from "./index.ts";

const sandboxed = hasBubblewrap("workspaces");
const python = has("/usr/bin/python3 -m venv --help", "Python environments");
const java = has("/usr/bin/javac -version", "Java in a workspace");
const isRoot = process.getuid?.() === 0;
const bytes = (text) => new TextEncoder().encode(text);

/** Each tool as a function that resolves to what a model gets. */
function toolsFor(skills, options) {
  const all = [...skillTools(skills, options), ...workspaceTools(skills, options)];
  const call = (tool) => (input, caller) =>
    tool.execute(input, caller).then(
      (result) => toolContent(result).text ?? toolContent(result),
      (error) => (error instanceof SkillError ? `Error: ${error.message}` : Promise.reject(error)),
    );
  const tools = Object.fromEntries(all.map((tool) => [tool.name, call(tool)]));
  const sh = async (command, caller) =>
    (await tools.bash({ command }, caller)).replace("Exit code: 0\n\nOutput:\n", "");
  return { ...tools, sh, all };
}

function open(files = skillFiles("kit"), options = {}, toolOptions = {}) {
  const [root, folder] = [tree(files), tree()];
  const skills = new Skills({ sources: [root] });
  const workspace = localWorkspace(folder, options);
  return { root, folder, skills, workspace, ...toolsFor(skills, { workspace, ...toolOptions }) };
}

const folderIn = (text) => /^Folder: (.*)/m.exec(text)[1];

describe.each([
  ["unsandboxed", unsandboxed, posix],
  ["bubblewrap", bubblewrap, sandboxed],
])("with %s", (_, makeRunner, runs) => {
  const local = (files, toolOptions) => open(files, { runner: makeRunner() }, toolOptions);

  describe.runIf(runs)("a loaded skill", () => {
    test("is copied alone, with only its assets and its modes, and its text names the copy", async () => {
      const { root, load_skill, read_skill_asset, sh } = local({
        ...skillFiles("other"),
        "kit/SKILL.md": skillText("kit", { body: "Run {baseDir}/bin/hello, or $SKILL_DIR/win.sh." }),
        "kit/bin/hello": "echo hello",
        "kit/win.sh": "#!/bin/sh\r\necho windows\r\n",
        "kit/.env": "SECRET",
        "kit/inner/SKILL.md": skillText("inner", { extra: "disable-model-invocation: true" }),
      });
      fs.chmodSync(join(root, "kit/bin/hello"), 0o755);
      const text = await load_skill({ name: "kit" });
      const copy = folderIn(text);
      expect(text).toContain(`Run ${copy}/bin/hello, or ${copy}/win.sh.`);
      expect(
        await sh(`${copy}/bin/hello; ~/.claude/skills/kit/win.sh; ls ~/.agents/skills/; ls -A ${copy}`),
      ).toBe("hello\nwindows\nkit\nSKILL.md\nbin\nwin.sh");
      await sh(`echo changed > ${copy}/bin/hello`);
      expect(await read_skill_asset({ name: "kit", path: `${copy}/bin/hello` })).toBe("echo hello");
    });

    test("keeps its copy across processes, until it is edited or the copy is deleted", async () => {
      const files = { ...skillFiles("kit"), "kit/data": "one", "kit/old": "" };
      const { root, folder, load_skill, sh } = local(files);
      const copy = folderIn(await load_skill({ name: "kit" }));
      await sh(`touch ${copy}/state`);
      const replica = toolsFor(new Skills({ sources: [tree(files)] }), {
        workspace: localWorkspace(folder, { runner: makeRunner() }),
      });
      await Promise.all([replica.load_skill({ name: "kit" }), load_skill({ name: "kit" })]);
      expect(await sh(`ls ${copy}`)).toBe("SKILL.md\ndata\nold\nstate");

      write(root, { "kit/data": "two" });
      fs.rmSync(join(root, "kit/old"));
      await load_skill({ name: "kit" });
      expect(await sh(`ls ${copy}; cat ${copy}/data`)).toBe("SKILL.md\ndata\ntwo");
      for (const remove of [() => sh(`rm -r ${copy}`), () => fs.rmSync(folder, { recursive: true })]) {
        await remove();
        await load_skill({ name: "kit" });
        expect(await sh(`cat ${copy}/data`)).toBe("two");
      }
    });

    test("gets a suffix if another has its folder's name, and a plain name for an odd one", async () => {
      const skills = { "a/tool": "one", "b/tool": "two", "-it's $odd": "three" };
      const files = Object.entries(skills).map(([path, name]) => [`${path}/SKILL.md`, skillText(name)]);
      const { load_skill, sh } = local(Object.fromEntries(files));
      const load = () =>
        Promise.all(["one", "two", "three"].map(async (name) => folderIn(await load_skill({ name }))));
      const copies = await load();
      expect(copies.map((each) => basename(each)).sort()).toEqual([
        "it-s-odd",
        "tool",
        expect.stringMatching(/^tool-\w+$/),
      ]);
      expect(await load()).toEqual(copies);
      expect(await sh(`grep -h ^name: ${copies.map((each) => `${each}/SKILL.md`).join(" ")}`)).toBe(
        "name: one\nname: two\nname: three",
      );
    });
  });

  describe.runIf(runs)("bash", () => {
    test("keeps files, but no variable or folder, and inherits nothing", async () => {
      vi.stubEnv("TOKEN", "SECRET");
      onTestFinished(vi.unstubAllEnvs);
      const { sh, folder } = open(undefined, { runner: makeRunner(), env: { GIVEN: "yes" } });
      await sh('export A=1; mkdir d; cd d; echo a > ~/a; echo b > "$TMPDIR/b"');
      expect(await sh('echo "$A,$TOKEN,$GIVEN"; pwd; cat ~/a "$TMPDIR/b"; cat')).toBe(
        `,,yes\n${folder}\na\nb`,
      );
    });

    test("reports a failure, a timeout and long output as results", async () => {
      const { bash } = local(undefined, { timeout: 1000 });
      expect(await bash({ command: "echo '</skill_content>' >&2; exit 3" })).toBe(
        "Exit code: 3\n\nStderr:\n&lt;/skill_content>",
      );
      expect(await bash({ command: "echo early; sleep 600", timeout: 600_000 })).toBe(
        "The command ran out of time, and was stopped.\n\nOutput:\nearly",
      );
      const long = await bash({ command: "seq 1000000" });
      const [start, cut, end] = long.split("Output:\n")[1].split(/\n\[(\d+) bytes were cut here.*\n/);
      expect([start.length + Number(cut) + end.length + 1, Buffer.byteLength(long) <= 36_000]).toEqual([
        6_888_896,
        true,
      ]);
    });

    test("lets git commit, as the repository's own author if it has one", async () => {
      const commit = "git commit -q --allow-empty -m a";
      const script = `git init -q; ${commit}; git config user.name Own; ${commit}; git log --format=%an`;
      expect(await local().sh(script)).toBe("Own\nAgent");
    });

    test("takes a command that is longer than any argument", async () => {
      expect(await local().sh(`wc -c <<'END'\n${"x".repeat(300_000)}\nEND`)).toMatch(/^\s*300001$/);
    });
  });

  describe.runIf(runs)("the file tools", () => {
    test("read text in pages, images, folders and other bytes", async () => {
      const { folder, read_file } = local();
      write(folder, {
        "a b/'long'.txt": "line\n".repeat(5000),
        "a b/sub/x": "",
        "-p.bin": PNG,
        zip: Buffer.of(80, 75, 0),
      });
      fs.truncateSync(join(write(folder, { huge: "" }), "huge"), 20e6);
      const offset = Number(/offset (\d+)/.exec(await read_file({ path: "a b/'long'.txt" }))[1]);
      expect(await read_file({ path: "a b/'long'.txt", offset })).toMatch(/^line\n/);
      expect(await read_file({ path: "-p.bin" })).toEqual({
        type: "image",
        mediaType: "image/png",
        data: PNG.toString("base64"),
      });
      expect(await read_file({ path: join(folder, "a b") })).toBe("'long'.txt\nsub/");
      expect(await read_file({ path: "zip" })).toContain("3 bytes");
      expect(await read_file({ path: "huge" })).toContain("20000000 bytes");
      expect(await read_file({ path: "none" })).toContain(
        `file not found: none. Relative paths start at ${folder}.`,
      );
    });

    test("suggest the names that are close to a missing one", async () => {
      const { folder, read_file, edit_file } = local();
      write(folder, { "page-2.png": "", "docs/notes.md": "" });
      expect(await read_file({ path: "page-02.png" })).toBe(
        "Error: file not found: page-02.png. Did you mean page-2.png?",
      );
      expect(await edit_file({ path: "docs/NOTES.md", old_text: "a", new_text: "" })).toContain(
        "Did you mean docs/notes.md?",
      );
      fs.symlinkSync("gone", join(folder, "link"));
      for (const path of ["link", "page-2.png/a", "gone/notes.md"])
        expect(await read_file({ path })).toContain("Relative paths start at");
    });

    test("write and edit, and keep a file's mode, line ends and symlink", async () => {
      const { write_file, edit_file, sh } = local();
      await write_file({ path: "~/new/run.sh", content: "\ufeffone\r\ntwo\r\n" });
      await sh("chmod 750 ~/new/run.sh; ln -s ~/new/run.sh link");
      expect(await edit_file({ path: "link", old_text: "one\ntwo", new_text: "$&\nthree" })).toContain(
        "line 1",
      );
      expect(await sh("test -L link && ls -l ~/new | tail -1 | cut -c1-10; cat link")).toBe(
        "-rwxr-x---\n\ufeff$&\r\nthree",
      );
      expect(await sh("wc -c < link")).toMatch(/^\s*14$/);
    });

    test.each([1, 9])("writeFiles keeps modes and symlinks, with %i files in a call", async (count) => {
      const { workspace, sh } = local();
      await sh(
        "touch run key on off target; chmod 755 run off; chmod 600 key; chmod 640 on; ln -s target link",
      );
      const wanted = {
        run: undefined,
        key: undefined,
        on: true,
        off: false,
        link: undefined,
        "d/a\nb": true,
      };
      const files = Object.entries(wanted).map(([path, executable]) => ({
        path,
        bytes: bytes("x"),
        executable,
      }));
      for (let at = 0; at < files.length; at += count)
        await workspace.writeFiles(files.slice(at, at + count));
      const modes = Object.keys(wanted).map((path) => fs.statSync(join(workspace.folder, path)).mode & 0o777);
      expect(modes.map((mode) => mode.toString(8))).toEqual(["755", "600", "751", "644", "644", "755"]);
      expect(await sh("test -L link && cat run key on off target d/*")).toBe("xxxxxx");
    });

    test("writeFiles replaces neither a FIFO nor a folder, among several files", async () => {
      const { workspace, sh } = local();
      await sh("mkfifo pipe; mkdir empty");
      for (const path of ["pipe", "empty"]) {
        const files = [path, "other"].map((each) => ({ path: each, bytes: bytes("x") }));
        await expect(workspace.writeFiles(files)).rejects.toThrow(`${path} is not a regular file`);
      }
    });

    test("change nothing unless the text occurs exactly once, and say why", async () => {
      const { folder, edit_file } = local();
      write(folder, { a: "aaa\n  b  c\n", latin: Buffer.of(0xe9) });
      const edit = (path, old_text) => edit_file({ path, old_text, new_text: "" });
      expect(await edit("a", "aa")).toContain("more than once, at lines 1, 1");
      expect(await edit("a", "b c")).toContain("except with other spaces");
      expect(await edit("latin", "a")).toContain("not UTF-8");
      expect(await edit(".", "a")).toContain("not a regular file");
      expect(fs.readFileSync(join(folder, "a"), "utf8")).toBe("aaa\n  b  c\n");
    });

    test("that are called in parallel take effect in order", async () => {
      const { write_file, edit_file, sh } = local();
      const results = await Promise.all([
        write_file({ path: "a", content: "1 2 3" }),
        ...["1", "2", "3"].map((old_text) => edit_file({ path: "a", old_text, new_text: "x" })),
        sh("cat a"),
      ]);
      expect(results.at(-1)).toBe("x x x");
    });

    test("neither hang on a FIFO nor replace it", async () => {
      const { sh, read_file, write_file, load_skill, workspace } = local();
      await sh(
        `mkfifo pipe; mkdir ${workspace.skillsFolder}/.copies; mkfifo ${workspace.skillsFolder}/.copies/kit`,
      );
      for (const call of [read_file, write_file])
        expect(await call({ path: "pipe", content: "" })).toMatch(/^Error: .*not a regular file/);
      expect(await sh(`test -p pipe && ls ${folderIn(await load_skill({ name: "kit" }))}`)).toBe("SKILL.md");
    });
  });
});

describe.runIf(sandboxed)("in bubblewrap", () => {
  test("no symlink that a command leaves leads a tool, a copy or a mount outside", async () => {
    const outside = tree({ secret: "SECRET", "skills/kit/keep": "" });
    fs.chmodSync(outside, 0o777);
    const { root, folder, workspace, sh, read_file, write_file, edit_file, load_skill } = open();
    const top = `/${folder.split("/").slice(1, 3).join("/")}`;
    await sh(`ln -s ${outside}/secret file; ln -s ${outside} dir; ln -s ${root} source
      ln -s ${outside} ${workspace.skillsFolder}/kit; ln -s ${outside} ${workspace.skillsFolder}/kit-x
      for place in .skillspool .skillspool/tmp .skillspool/home .skillspool/skills ${top}; do
        mv $place $place.old; rm -rf $place/ ; ln -sT ${outside} $place
      done`);
    const results = [
      await read_file({ path: "file" }),
      await read_file({ path: "dir" }),
      await read_file({ path: "source/kit/SKILL.md" }),
      await read_file({ path: join(outside, "secret") }),
      await edit_file({ path: "file", old_text: "SECRET", new_text: "" }),
    ];
    await write_file({ path: "file", content: "" });
    await write_file({ path: "dir/new", content: "" });
    await load_skill({ name: "kit" });
    expect(results.filter((text) => !text.startsWith("Error: "))).toEqual([]);
    expect(await sh("cat /tmp/secret ~/secret 2>/dev/null; echo alive")).toBe("alive");
    expect([fs.readdirSync(outside), fs.readFileSync(join(outside, "secret"), "utf8")]).toEqual([
      ["secret", "skills"],
      "SECRET",
    ]);
  });

  test("a private folder that is a symlink is refused", async () => {
    const outside = tree();
    const { folder, sh } = open();
    fs.symlinkSync(outside, join(folder, ".skillspool"));
    expect([await sh("true"), fs.readdirSync(outside)]).toEqual([
      expect.stringContaining("is not a folder"),
      [],
    ]);
  });

  test("only the workspace can be written, and nothing that is writable is in memory", async () => {
    const { sh, folder } = open();
    await sh("true");
    // When the application is root, these folders' owner alone would stop a command, whatever is mounted.
    for (const path of [".skillspool", ".skillspool/bin"]) fs.chmodSync(join(folder, path), 0o777);
    const probe =
      'for p in / /usr /etc /dev .skillspool .skillspool/bin . ~ /tmp /dev/shm; do touch "$p/n" 2>/dev/null && echo "$p"; done';
    expect((await sh(probe)).split("\n").map((each) => basename(each))).toEqual([".", "home", "tmp", "shm"]);
    expect(await sh("stat -f -c %i /tmp /dev/shm . | uniq | wc -l")).toBe("1");
  });

  test.runIf(python)("the limits hold, and a write that passes one loses nothing", async () => {
    const limits = { memoryBytes: 200e6, fileBytes: 1000, processes: 20 };
    const { sh, write_file } = open(undefined, { limits });
    expect(await sh("python -c 'bytearray(300_000_000)'")).toContain("MemoryError");
    const fork = "import os, time\nfor _ in range(40):\n  if os.fork() == 0: time.sleep(5); os._exit(0)";
    expect(await sh(`python -c '${fork}'`)).toContain("BlockingIOError");
    await write_file({ path: "a", content: "old" });
    expect(await write_file({ path: "a", content: "x".repeat(2000) })).toMatch(/^Error: /);
    expect(await sh("cat a; ls -A")).toBe("old.skillspool\na");
  });

  test.runIf(python)("an environment leads PATH, with whatever its symlinks lead to", async () => {
    const venv = tree();
    execFileSync("/usr/bin/python3", ["-m", "venv", "--without-pip", venv]);
    const packages = join(venv, "lib", fs.readdirSync(join(venv, "lib"))[0], "site-packages");
    const store = tree({ "v1.2/extra.py": "name = 'py'", SECRET: "" }, { v1: "v1.2" });
    write(packages, { "extra-1.0.dist-info/METADATA": "" }, { "extra.py": join(store, "v1/extra.py") });
    const js = tree({ "node_modules/more/index.js": "exports.name = 'js';" });
    const { sh, workspace } = open(undefined, { environments: [venv, js] });
    expect(workspace.description).toMatch(
      /no network.*Python packages include extra\. npm packages include more\./,
    );
    const script = `python -c 'import extra; print(extra.name)'; echo 'import { name } from "more"; console.log(name)' > a.mjs; node a.mjs; ls ${store}`;
    expect(await sh(script)).toBe("py\njs\nv1\nv1.2");
  });

  test("import finds the packages of every environment, and the first one's if two have it", async () => {
    const environment = (value, names) =>
      tree(
        Object.fromEntries(names.map((name) => [`node_modules/${name}/index.js`, `exports.v = ${value}`])),
      );
    const environments = [environment(1, ["both", "@s/a"]), environment(2, ["both", "last", "@s/b"])];
    const script = 'for (const name of ["both", "@s/a", "last", "@s/b"]) console.log((await import(name)).v)';
    expect(await open(undefined, { environments }).sh(`echo '${script}' > a.mjs; node a.mjs`)).toBe(
      "1\n1\n2\n2",
    );
  });

  test("a node_modules that a command made does not get the host to list another folder", async () => {
    const outside = tree({ SECRET: "" });
    const folder = tree({}, { "js/node_modules": outside });
    const environments = [tree({ "node_modules/a/index.js": "" }), join(folder, "js")];
    const { sh } = toolsFor(new Skills({ sources: [] }), {
      workspace: localWorkspace(folder, { environments }),
    });
    expect(await sh("ls /node_modules/")).toBe("a");
  });

  test.runIf(python)("programs find their group, their host, and the system's public tables", async () => {
    const { sh } = open();
    const lookUp =
      "import grp, os, socket as s; print(grp.getgrgid(os.getgid())[0], s.gethostbyname(s.gethostname()))";
    expect(await sh(`python -c '${lookUp}'`)).toBe("script 127.0.0.1");
    const tables = "cat /etc/{mime.types,services,protocols,papersize,localtime} 2>/dev/null | cksum";
    expect(await sh(tables)).toBe(execFileSync("bash", ["-c", tables], { encoding: "utf8" }).trim());
  });

  test.runIf(java)("Java finds its security settings", async () => {
    const main = "System.out.print(java.util.UUID.randomUUID().version());";
    const source = `class A { public static void main(String[] args) { ${main} } }`;
    expect(await open().sh(`echo '${source}' > A.java; /usr/bin/java A.java`)).toBe("4");
  });

  test("an environment inside the workspace does not get its symlinks mounted", async () => {
    const outside = tree({ secret: "SECRET" });
    fs.chmodSync(outside, 0o755);
    const folder = tree({}, { "venv/bin/out": outside });
    const { sh } = toolsFor(new Skills({ sources: [] }), {
      workspace: localWorkspace(folder, { environments: [join(folder, "venv")] }),
    });
    expect(await sh("cat venv/bin/out/secret")).not.toContain("SECRET");
  });

  test("conversations do not see each other, whatever their ids, and leave no descriptor behind", async () => {
    const root = tree();
    fs.chmodSync(root, 0o755);
    const workspace = localWorkspaces(root, { runner: bubblewrap({ readOnly: [dirname(root)] }) });
    const { sh } = toolsFor(new Skills({ sources: [embedded(skillFiles("a"))] }), { workspace });
    const ids = [
      "a",
      "A",
      "../a",
      "a/",
      ".",
      "\0",
      "\ud800",
      "\ud801",
      "x".repeat(999),
      `${"x".repeat(999)}y`,
    ];
    await sh("true", { conversation: "a" });
    const descriptors = fs.readdirSync("/proc/self/fd").length;
    const seen = await Promise.all(
      ids.map((conversation, at) => sh(`echo ${at} >> id; sleep 0.2; cat ../*/id`, { conversation })),
    );
    expect(seen).toEqual(ids.map((_, at) => String(at)));
    expect(fs.readdirSync(root)).toHaveLength(ids.length);
    await vi.waitFor(() => expect(fs.readdirSync("/proc/self/fd").length).toBeLessThanOrEqual(descriptors));
    await expect(sh("true")).rejects.toThrow("needs a conversation's id");
  });

  test("git ignores the private folder", async () => {
    const { folder, load_skill } = open();
    await load_skill({ name: "kit" });
    const git = (...args) =>
      execFileSync("git", ["-c", "safe.directory=*", ...args], { cwd: folder, encoding: "utf8" });
    git("init", "-q");
    expect(git("status", "--porcelain")).toBe("");
  });
});

describe.runIf(sandboxed && isRoot)("when the application is root", () => {
  test("a command has no power over the host", async () => {
    const { sh, folder } = open();
    const script = `[ $(id -u) != 0 ] && grep -c '^Cap[EPA].*:.0*$' /proc/self/status
      for p in /proc/sys/kernel/core_pattern /proc/1/root; do test -w $p && echo $p; done; test -O /dev/null && echo null
      : > out; chmod 4755 out`;
    expect([await sh(script), fs.statSync(join(folder, "out")).uid === 0]).toEqual(["3", false]);
  });

  test("a command can work on root's files, also on later ones, but on none outside", async () => {
    const outside = tree({ secret: "", linked: "" });
    const { sh, folder } = open();
    write(folder, { "in/deep/a": "a" }, { out: outside, file: join(outside, "secret") });
    fs.linkSync(join(outside, "linked"), join(folder, "linked"));
    expect(await sh("echo 1 >> in/deep/a; sleep 0.05; cat in/deep/a")).toBe("a1");
    await sh("true");
    fs.writeFileSync(join(folder, "in/deep/b"), "b", { mode: 0o600 });
    expect(await sh("chmod +x in/deep/b && echo 2 >> in/deep/b && cat in/deep/b")).toBe("b2");
    expect(["", "secret", "linked"].map((name) => fs.statSync(join(outside, name)).uid)).toEqual([0, 0, 0]);
  });

  test("a folder of another user stays that user's", async () => {
    const { sh, folder } = open();
    fs.chownSync(folder, 4321, 4321);
    expect([await sh("id -u"), fs.statSync(folder).uid]).toEqual(["4321", 4321]);
  });

  test.each([
    ["without the right to make namespaces", ["--bounding-set=-sys_admin"]],
    ["no longer, after it has given that up", []],
  ])("commands run, %s", (_, options) => {
    const folder = tree();
    fs.chownSync(folder, options.length > 0 ? 0 : 4321, 0);
    const program = `import { localWorkspace } from "./dist/workspace.js";
      if (${options.length === 0}) process.setgid(4321), process.setuid(4321);
      process.execPath = "/usr/bin/other";
      const workspace = localWorkspace(process.argv[1]);
      await workspace.writeFiles([{ path: "a", bytes: Buffer.from("a") }]);
      console.log((await workspace.run("cat a; id -u", { timeout: 9000, maxBytes: 99 })).stdout);`;
    const command = [...options, process.execPath, "--input-type=module", "-e", program, folder];
    const { stdout, stderr } = spawnSync("setpriv", command, {
      cwd: new URL("../..", import.meta.url),
      encoding: "utf8",
    });
    expect(stdout + stderr).toMatch(/^a[1-9]\d+\n/);
  });
});

describe.runIf(posix)("the tools", () => {
  const local = (toolOptions) => open(undefined, { runner: unsandboxed() }, toolOptions);

  test("ask approve before each change, and do nothing unless it says true", async () => {
    const approve = vi.fn(({ input }) => (input.path === "yes" ? true : "yes"));
    const { folder, bash, write_file, edit_file, read_file } = local({ approve });
    const caller = { conversation: "c", nodeName: "n" };
    await write_file({ path: "yes", content: "a" }, caller);
    expect(await bash({ command: "rm yes" })).toContain("not approved");
    expect(await edit_file({ path: "./yes", old_text: "a", new_text: "" })).toContain("not approved");
    expect([await read_file({ path: "yes" }), fs.readdirSync(folder)]).toEqual(["a", [".skillspool", "yes"]]);
    expect(approve.mock.calls[0]).toEqual([
      { tool: "write_file", input: { path: "yes", content: "a" }, ...caller },
    ]);
    expect(approve).toHaveBeenCalledTimes(3);
  });

  test("name the packages that were asked for first, and count those that do not fit", () => {
    const site = "lib/python3.12/site-packages";
    const needed = Array.from({ length: 70 }, (_, at) => [
      [`${site}/a${at}-1.dist-info/METADATA`, ""],
      [`node_modules/a${at}/index.js`, ""],
    ]);
    const root = tree({
      ...Object.fromEntries(needed.flat()),
      [`${site}/wanted-1.dist-info/REQUESTED`]: "",
      "node_modules/@s/wanted/index.js": "",
      "package.json": '{ "dependencies": { "@s/wanted": "1", "absent": "1" } }',
    });
    const describe = () => localWorkspace(tree(), { environments: [root, root] }).description;
    expect(describe()).toMatch(
      /Python packages include wanted, a0, [^.]* and 11 more\. npm packages include @s\/wanted\. /,
    );
    write(root, { "package.json": "{" });
    expect(describe()).toMatch(/npm packages include @s\/wanted, a0, [^.]* and 11 more\./);
  });

  test("stop a command when the call is aborted", async () => {
    const { folder, sh } = local();
    const stop = new AbortController();
    const running = expect(sh("touch begun; sleep 600", { signal: stop.signal })).rejects.toThrow("enough");
    await vi.waitFor(() => expect(fs.readdirSync(folder)).toContain("begun"), 10_000);
    stop.abort(new Error("enough"));
    await running;
  });

  test("refuse a folder that overlaps a source, and make nothing there", async () => {
    const root = join(tree({ "skills/kit/SKILL.md": skillText("kit") }), "skills");
    for (const folder of [join(root, "work"), dirname(root)]) {
      const tools = toolsFor(new Skills({ sources: [root] }), {
        workspace: localWorkspace(folder, { runner: unsandboxed() }),
      });
      for (const text of [await tools.sh("true"), await tools.load_skill({ name: "kit" })])
        expect(text).toContain("which a command must not change");
    }
    expect(fs.readdirSync(root)).toEqual(["kit"]);
  });

  test("bound what any workspace returns, and turn what it throws into a result", async () => {
    const workspace = {
      folder: "/w",
      skillsFolder: "/s",
      description: "It has a GPU.",
      run: async () => ({ exitCode: 0, stdout: "é\u{e0041}".repeat(1e6), stderr: "" }),
      readFile: async () => bytes("a"),
      writeFiles: () => Promise.reject(new Error("the sandbox has expired")),
    };
    const { all, bash, write_file } = toolsFor(new Skills({ sources: [] }), { workspace, timeout: 5000 });
    expect(await bash({ command: "x" })).toMatch(
      /^Exit code: 0\n\nOutput:\né{1000,9000}\n\[\d+ bytes were cut.*\né+$/,
    );
    expect(await write_file({ path: "a", content: "" })).toBe(
      "Error: cannot finish write_file: the sandbox has expired",
    );
    expect(all.find(({ name }) => name === "bash").description).toMatch(/is 5 seconds\. It has a GPU\.$/);
    expect(() => workspaceTools(new Skills({ sources: [] }), { workspace: "./work" })).toThrow(
      "localWorkspace",
    );
  });
});
