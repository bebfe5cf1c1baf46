import { execFileSync } from "node:child_process";
import { EventEmitter } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { database } from "../../../test/source.ts";
import { manySkills, names, skillFiles, skillText, tree, write } from "../../../test/tree.ts";
import { Skills } from "../src/index.ts";

const linux = process.platform === "linux";
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** Skills whose scans last a millisecond, after the second, which starts the watchers. */
async function watched(root) {
  const skills = new Skills({ sources: [root], maxAge: 1 });
  onTestFinished(() => skills.close());
  await later(skills);
  await later(skills);
  return skills;
}

/** The snapshot once the last scan is too old to be reused. A slow one lasts a millisecond past its end. */
async function later(skills) {
  await sleep(4);
  return skills.snapshot();
}

function relink(link, target) {
  fs.symlinkSync(target, `${link}_tmp`);
  fs.renameSync(`${link}_tmp`, link);
}

test("a scan that takes longer than maxAge is still shared by the requests that follow it", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const source = database(skillFiles("a"), () => vi.advanceTimersByTime(1000));
  const skills = new Skills({ sources: [source], maxAge: 750 });
  await skills.list();
  await skills.list();
  expect(source.scans).toBe(1);
  vi.advanceTimersByTime(750);
  await skills.list();
  expect(source.scans).toBe(2);
});

describe.runIf(linux)("watchers", () => {
  test("start at the second scan, spare the later ones, and make an edit cost one folder", async () => {
    const root = tree(manySkills(60));
    const [watch, list] = [vi.spyOn(fs, "watch"), vi.spyOn(fs, "readdirSync")];
    const skills = new Skills({ sources: [root], maxAge: 1 });
    const first = await skills.snapshot();
    expect(watch).not.toHaveBeenCalled();
    await later(skills);
    list.mockClear();
    expect(await later(skills)).toBe(first);
    expect(list).not.toHaveBeenCalled();
    write(root, { "s7/SKILL.md": skillText("s7", { description: "New." }) });
    expect((await later(skills)).skills).toContainEqual(expect.objectContaining({ description: "New." }));
    expect(list.mock.calls.map(([path]) => path)).toEqual([join(root, "s7")]);
    skills.close();
  });

  test("are not used for a tree that is cheap to scan, or on a network file system", async () => {
    const watch = vi.spyOn(fs, "watch");
    await watched(tree(manySkills(5)));
    vi.spyOn(fs, "statfsSync").mockReturnValue({ type: 0x6969 });
    await watched(tree(manySkills(60)));
    expect(watch).not.toHaveBeenCalled();
  });

  const place = fc
    .array(fc.constantFrom("a", "b", "references"), { minLength: 1, maxLength: 3 })
    .map((each) => join(...each));
  const side = fc.constantFrom("v1", "v2");
  const edit = fc.record({
    kind: fc.nat(9),
    side,
    at: place,
    to: place,
    number: fc.nat(99),
    look: fc.boolean(),
  });
  const EDITS = [
    ({ at, number }) => write(at, { "SKILL.md": skillText(`n${number % 5}`, { description: `D${number}` }) }),
    ({ at, number }) => write(at, { "SKILL.md": number % 2 ? "" : "---\ndescription: Unnamed.\n---\n" }),
    ({ at }) => fs.renameSync(join(write(at, { ".new": skillText("saved") }), ".new"), join(at, "SKILL.md")),
    ({ at }) => fs.rmSync(join(at, "SKILL.md")),
    ({ at }) => fs.rmSync(at, { recursive: true }),
    ({ at, to }) => fs.renameSync(at, to),
    ({ at, to, number }) => relink(at, number % 2 ? to : join(to, "..", "..", "outside")),
    ({ at, to }) => relink(join(at, "SKILL.md"), join(to, "SKILL.md")),
    ({ at }) => {
      fs.rmSync(at, { recursive: true, force: true });
      write(at, skillFiles("a"));
    },
    ({ root, side }) => relink(join(root, "current"), side),
  ];

  test.each(["working", "refused"])(
    "that are %s give what a fresh scan does, after random edits",
    async (state) => {
      if (state === "refused") {
        vi.spyOn(fs, "watch").mockImplementation(() => {
          throw Object.assign(new Error("no watches left"), { code: "ENOSPC" });
        });
      }
      const root = tree({ "outside/SKILL.md": skillText("outside") }, { current: "v1" });
      for (const name of ["v1", "v2"]) write(join(root, name), manySkills(50));
      const source = join(root, "current");
      const skills = await watched(source);
      for (const each of fc.sample(edit, {
        seed: Number(process.env.PROPERTY_SEED ?? 1),
        numRuns: Number(process.env.PROPERTY_RUNS ?? 300),
      })) {
        try {
          EDITS[each.kind]({
            ...each,
            root,
            at: join(root, each.side, each.at),
            to: join(root, each.side, each.to),
          });
        } catch (error) {
          // A random edit need not be possible.
          if (!error.code) throw error;
        }
        if (each.look)
          expect(await later(skills)).toEqual(await new Skills({ sources: [source] }).snapshot());
      }
    },
  );

  test("follow the folders deep inside one that was replaced", async () => {
    const root = tree({ ...manySkills(60), "group/deep/a/SKILL.md": skillText("old") });
    const skills = await watched(root);
    fs.renameSync(join(root, "group"), join(tree(), "group"));
    for (const name of ["new", "newer"]) {
      write(root, { "group/deep/a/SKILL.md": skillText(name) });
      expect((await later(skills)).skills[0].name).toBe(name);
    }
  });

  test("do not hide an edit behind a nested skill's link", async () => {
    const root = tree(manySkills(60));
    const outside = tree({ "a.md": skillText("old") });
    write(root, {}, { "s1/inner/SKILL.md": join(outside, "a.md") });
    const skills = await watched(root);
    write(outside, { "a.md": skillText("new") });
    expect((await later(skills)).skills[0].name).toBe("new");
  });

  test("whose queue has overflowed are not believed", async () => {
    const root = tree(manySkills(60));
    const skills = await watched(root);
    const queue = Number(fs.readFileSync("/proc/sys/fs/inotify/max_queued_events", "utf8"));
    for (let count = 0; count <= Math.min(queue, 50_000); count++)
      fs.utimesSync(join(root, `s${count % 2}/SKILL.md`), count, count);
    write(root, { "s9/SKILL.md": skillText("renamed") });
    expect(names((await later(skills)).skills)).toContain("renamed");
  });

  test("that stay silent are found out by the background check, and loading rechecks the file meanwhile", async () => {
    vi.spyOn(fs, "watch").mockImplementation(() => Object.assign(new EventEmitter(), { close() {} }));
    const root = tree(manySkills(60));
    const skills = await watched(root);
    write(root, { "s1/SKILL.md": skillText("s1", { body: "New." }), ...skillFiles("added") });
    expect(names((await later(skills)).skills)).not.toContain("added");
    expect((await skills.read("s1")).body).toBe("New.");
    await vi.waitFor(async () => expect(names(await skills.list())).toContain("added"), 30_000);
    await sleep(1500);
    write(root, skillFiles("at-once"));
    expect(names((await later(skills)).skills)).toContain("at-once");
  });

  test("keep no process alive, and are freed by close or by dropping the instance, but not by a tenant's close", () => {
    const program = `
      import fs from "node:fs";
      import { setTimeout as sleep } from "node:timers/promises";
      import { Skills } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
      const count = () => fs.readdirSync("/proc/self/fdinfo").flatMap((fd) =>
        fs.existsSync("/proc/self/fdinfo/" + fd) ? fs.readFileSync("/proc/self/fdinfo/" + fd, "utf8").match(/^inotify/gm) ?? [] : []).length;
      async function open() {
        const skills = new Skills({ sources: [process.argv[1]], maxAge: 1 });
        for (const round of [1, 2]) await skills.list().then(() => sleep(5));
        return skills;
      }
      const seen = [];
      const shared = await open();
      new Skills({ sources: [shared] }).close();
      seen.push(count());
      shared.close();
      seen.push(count(), (await shared.list()).length, await open().then(count));
      for (let round = 0; round < 100 && count() > 0; round++) await sleep(10, gc());
      console.log(...seen, count());
      (await open()).subscribe(() => {});`;
    const args = ["--expose-gc", "--input-type=module", "-e", program, tree(manySkills(60))];
    expect(execFileSync(process.execPath, args, { encoding: "utf8", timeout: 30_000 })).toBe(
      "61 0 60 61 0\n",
    );
  });
});

test("a tenant that is idle does not keep an old scan in memory", () => {
  const program = `
    import { setTimeout as sleep } from "node:timers/promises";
    import { Skills } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
    let version = 0;
    const bytes = Buffer.from(${JSON.stringify(skillText("a"))});
    const read = () => ({ bytes, size: bytes.length, version, path: "a/SKILL.md" });
    const shared = new Skills({ sources: [{ location: "db", files: () => [read()], read }] });
    const tenant = new Skills({ sources: [shared] });
    const entry = await tenant.snapshot().then(({ skills }) => new WeakRef(skills[0]));
    version++;
    await shared.list();
    for (const round of [1, 2, 3]) await sleep(10, gc());
    console.log(entry.deref(), (await tenant.list()).length);`;
  expect(
    execFileSync(process.execPath, ["--expose-gc", "--input-type=module", "-e", program], {
      encoding: "utf8",
    }),
  ).toBe("undefined 1\n");
});

describe("subscribe", () => {
  test("tells of each outage, and survives an onError that throws", async () => {
    let down = false;
    const source = database(skillFiles("a"), () => down && Promise.reject(new Error("503")));
    const skills = new Skills({ sources: [source] });
    const onError = vi.fn(() => {
      throw new Error("the handler is broken");
    });
    await skills.list();
    onTestFinished(skills.subscribe(() => {}, onError));
    for (const outage of [1, 2]) {
      down = true;
      await vi.waitFor(() => expect(onError).toHaveBeenCalledTimes(outage), 20_000);
      down = false;
      await skills.list();
    }
  });

  test("calls back after a change that the audience can see, until it is stopped", async () => {
    const root = tree(skillFiles("a", "admin"));
    const shared = new Skills({ sources: [root], maxAge: Infinity });
    const tenant = new Skills({ sources: [shared], ignore: ["admin"] });
    const [all, own] = [vi.fn(), vi.fn()];
    await tenant.list();
    onTestFinished(shared.subscribe(all));
    const stop = tenant.subscribe(own);
    await sleep(10);
    write(root, { "admin/SKILL.md": skillText("admin", { body: "New." }) });
    await vi.waitFor(() => expect(all).toHaveBeenCalledTimes(1), 10_000);
    write(root, skillFiles("b"));
    await vi.waitFor(() => expect(all).toHaveBeenCalledTimes(2), 10_000);
    stop();
    write(root, skillFiles("c"));
    await vi.waitFor(() => expect(all).toHaveBeenCalledTimes(3), 10_000);
    expect(own.mock.calls.map(([snapshot]) => names(snapshot.skills))).toEqual([["a", "b"]]);
  });

  test("tells onError what the listener throws, is silent on an asset's edit, and ends at close", async () => {
    const root = tree({ ...skillFiles("a"), "a/notes.md": "Old" });
    const skills = new Skills({ sources: [root] });
    const errors = [];
    await skills.list();
    skills.subscribe(
      (snapshot) => {
        throw new Error(names(snapshot.skills).join());
      },
      (error) => errors.push(error.message),
    );
    async function edit(files) {
      write(root, files);
      await skills.list();
      await new Promise(setImmediate);
    }
    for (const files of [{ "a/notes.md": "Newer" }, skillFiles("b"), skillFiles("c")]) await edit(files);
    skills.close();
    await edit(skillFiles("d"));
    expect(errors).toEqual(["a,b", "a,b,c"]);
  });

  test("polls a custom source, tells once of a failure, and goes on after it", async () => {
    let down = false;
    const source = database(skillFiles("a"), () => down && Promise.reject(new Error("503")));
    const skills = new Skills({ sources: [source] });
    const [listener, onError] = [vi.fn(), vi.fn()];
    await skills.list();
    skills.subscribe(listener, onError);
    onTestFinished(() => skills.close());
    down = true;
    await vi.waitFor(() => expect(source.scans).toBeGreaterThan(2), 10_000);
    [down, source.content] = [false, skillFiles("b")];
    await vi.waitFor(() => expect(listener).toHaveBeenCalledTimes(1), 10_000);
    expect(onError.mock.calls).toMatchObject([[{ cause: { message: "503" } }]]);
  });
});

describe.runIf(linux)("a deploy", () => {
  const release = (count, version) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, index) => [
        [`s${index}/SKILL.md`, skillText(`s${index}`, { description: version })],
        [`s${index}/references/a.md`, version],
      ]).flat(),
    );

  describe.each([
    ["the root's link", "current", "current", (version) => version, {}],
    ["a link above the root", "current", "current/skills", (version) => `${version}/skills`, {}],
    ["a link below the root", "root/current", "root", (version) => version, {}],
    [
      "a ConfigMap's link",
      "root/..data",
      "root",
      (version) => `root/..${version}`,
      { "root/s0": "..data/s0" },
    ],
  ])("that swaps %s", (_, link, source, folderOf, links) => {
    function deployed(count) {
      const root = tree({ "root/.keep": "" }, links);
      const top = (version) => join(root, folderOf(version).replace("/skills", ""));
      for (const version of ["v1", "v2"]) write(join(root, folderOf(version)), release(count, version));
      relink(join(root, link), top("v1"));
      const swap = () => {
        relink(join(root, link), top("v2"));
        fs.rmSync(top("v1"), { recursive: true });
      };
      return { skills: new Skills({ sources: [join(root, source)], maxAge: Infinity }), swap };
    }

    test.each([
      [(skills) => skills.read("s0").then((skill) => skill.description), "v2"],
      [(skills) => skills.readAsset("s0", "references/a.md").then((asset) => asset.content), "v2"],
      [(skills) => skills.listAssets("s0"), ["references/a.md"]],
      [(skills) => skills.search("steps").then(names), ["s0", "s1"]],
    ])("after the scan is answered from the new side (%#)", async (ask, expected) => {
      const { skills, swap } = deployed(2);
      expect(await skills.diagnostics()).toEqual([]);
      swap();
      expect(await ask(skills)).toEqual(expected);
    });

    test("during the scan gives one whole side", async () => {
      const { skills, swap } = deployed(40);
      const { openSync } = fs;
      let reads = 0;
      vi.spyOn(fs, "openSync").mockImplementation((...args) => {
        if (++reads === 20) swap();
        return openSync(...args);
      });
      expect((await skills.list()).map((skill) => skill.description)).toEqual(Array(40).fill("v2"));
    });
  });

  describe.each(["current", "."])("that goes back and forth, seen from %s,", (source) => {
    /** Two releases, and a `swap` that points `current` at the other one and returns the one that it left. */
    async function twoReleases() {
      const releases = [tree(release(3, "v1")), tree(release(3, "v2"))];
      const root = tree({}, { current: releases[0] });
      await sleep(25);
      const swap = () => {
        releases.reverse();
        relink(join(root, "current"), releases[0]);
        return releases[1];
      };
      return { skills: new Skills({ sources: [join(root, source)] }), swap };
    }

    function beforeOpening(file, action) {
      const { openSync } = fs;
      vi.spyOn(fs, "openSync").mockImplementation((path, ...rest) => {
        if (String(path).endsWith(file) && rest[0] !== "w") action();
        return openSync(path, ...rest);
      });
    }

    test("during every scan gives one whole side", async () => {
      const { skills, swap } = await twoReleases();
      beforeOpening("s1/SKILL.md", swap);
      expect((await skills.list()).map((skill) => skill.description)).toEqual(["v1", "v1", "v1"]);
    });

    test("does not give a side that was emptied and refilled meanwhile", async () => {
      const { skills, swap } = await twoReleases();
      let emptied = "";
      const steps = [
        () => {
          emptied = swap();
          for (const name of ["s0", "s1", "s2"]) fs.rmSync(join(emptied, name), { recursive: true });
        },
        () => {
          write(emptied, release(3, "v3"));
          swap();
        },
      ];
      beforeOpening("s1/SKILL.md", () => steps.shift()?.());
      expect((await skills.list()).map((skill) => skill.description)).toEqual(["v3", "v3", "v3"]);
    });

    test("during many reads of an asset in a row still gives the asset", async () => {
      const { skills, swap } = await twoReleases();
      const swaps = Array(30).fill(swap);
      beforeOpening("a.md", () => swaps.pop()?.());
      expect((await skills.readAsset("s0", "references/a.md")).content).toBe("v1");
    });
  });

  test("that comes after another, or renames a skill's folder, still has the assets", async () => {
    const root = tree({}, { current: "v1" });
    const deploy = (number) => {
      write(join(root, `v${number}`), release(2, `v${number}`));
      relink(join(root, "current"), `v${number}`);
      fs.rmSync(join(root, `v${number - 1}`), { recursive: true, force: true });
    };
    deploy(1);
    const skills = new Skills({ sources: [join(root, "current")], maxAge: Infinity });
    await skills.list();
    // The third release may get the inode of the first.
    [2, 3].forEach(deploy);
    expect((await skills.readAsset("s0", "references/a.md")).content).toBe("v3");
    fs.renameSync(join(root, "v3/s0"), join(root, "v3/moved"));
    expect(await skills.listAssets("s0")).toEqual(["references/a.md"]);
  });

  test("is not mistaken for a link to a file that is being written", async () => {
    const root = tree({ ...skillFiles("a"), "today.log": "" }, { "latest.log": "today.log" });
    const { openSync } = fs;
    const log = openSync(join(root, "today.log"), "a");
    onTestFinished(() => fs.closeSync(log));
    const list = vi.spyOn(fs, "readdirSync");
    vi.spyOn(fs, "openSync").mockImplementation((...args) => fs.writeSync(log, "line") && openSync(...args));
    expect(names(await new Skills({ sources: [root] }).list())).toEqual(["a"]);
    expect(list).toHaveBeenCalledTimes(2);
  });

  test("of a ConfigMap that is one skill has its assets", async () => {
    const root = tree(
      { "a/..1/SKILL.md": skillText("a"), "a/..1/notes.md": "Notes" },
      { "a/..data": "..1", "a/SKILL.md": "..data/SKILL.md", "a/notes.md": "..data/notes.md" },
    );
    const skills = new Skills({ sources: [root], recursive: false });
    expect([(await skills.read("a")).rootPath, await skills.listAssets("a")]).toEqual([
      join(root, "a"),
      ["notes.md"],
    ]);
  });
});
