import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { IMAGE_NOT_SHOWN } from "@skillspool/core/adapter";
import { localWorkspaces } from "@skillspool/core/workspace";
import { describe, expect, test, vi } from "vitest";
import { hasBubblewrap } from "../../../test/programs.ts";
import { PNG, skillText, tree } from "../../../test/tree.ts";
import { LOOPS } from "../test/loops.ts";
import { LiveSkills } from "./index.ts";

const load = ["load_skill", { name: "report" }];
const bash = (command, timeout) => ["bash", { command, timeout }];
const folderIn = (request) => [...request.matchAll(/^Folder: (.*)/gm)].at(-1)[1];
/** Runs the skill's script from the Folder that the request names. */
const runScript = (argument) => (request) => bash(`${folderIn(request)}/make.sh ${argument}`);

function open(options, extra) {
  const source = tree({
    "report/SKILL.md": skillText("report", { extra }),
    "report/make.sh":
      '#!/bin/sh\necho "Draft for $1" > report.txt\ncp "$(dirname "$0")/logo.png" chart.png\n',
    "report/logo.png": PNG,
  });
  const workspace = localWorkspaces(tree());
  const pathOf = async (conversation, path) => join((await workspace({ conversation })).folder, path);
  const read = async (conversation, path) => readFileSync(await pathOf(conversation, path), "utf8");
  return { skills: new LiveSkills(source, { workspace, ...options }), pathOf, read };
}

function isRunning(word) {
  return readdirSync("/proc").some((id) => {
    try {
      return readFileSync(`/proc/${id}/cmdline`, "utf8").startsWith(word);
    } catch {
      // The entry is not a process, or the process has ended.
      return false;
    }
  });
}

describe.runIf(hasBubblewrap("workspaces in agents' loops")).each(LOOPS)("%s", (_, start) => {
  test("two conversations, whose calls have the same ids, each carry a skill out in their own folder", async () => {
    const { skills, read } = open();
    async function converse(id) {
      const chat = start(skills, id, { images: true });
      await chat.say(
        "Write the report.",
        load,
        runScript(id),
        ["write_file", { path: "notes/id.txt", content: id }],
        ["edit_file", { path: "report.txt", old_text: "Draft", new_text: "Report" }],
        bash("cat report.txt notes/id.txt"),
        ["read_file", { path: "chart.png" }],
      );
      expect(chat.last()).toContain(`Report for ${id}\n${id}`);
      expect(chat.requests.at(-1).at(-1)).toContain(PNG.toString("base64"));
      expect([await read(id, "report.txt"), await read(id, "notes/id.txt")]).toEqual([
        `Report for ${id}\n`,
        id,
      ]);
    }
    await Promise.all(["a", "b"].map(converse));
  });

  test("without images, read_file gives a line about one", async () => {
    const chat = start(open().skills, "a", { images: false });
    await chat.say("Hi", load, (request) => ["read_file", { path: `${folderIn(request)}/logo.png` }]);
    expect(chat.last()).toContain(IMAGE_NOT_SHOWN);
    expect(chat.last()).not.toContain(PNG.toString("base64"));
  });

  test.each([
    ["a command", "/report", { commands: true }, "disable-model-invocation: true"],
    ["activation", "Hi", {}, "alwaysApply: true"],
  ])("a skill that comes by %s is copied", async (_, text, options, extra) => {
    const { skills, read } = open(options, extra);
    await Promise.all(["a", "b"].map((id) => start(skills, id).say(text, runScript(id))));
    expect([await read("a", "report.txt"), await read("b", "report.txt")]).toEqual([
      "Draft for a\n",
      "Draft for b\n",
    ]);
  });

  test("a restored skill is copied again into a workspace that was deleted", async () => {
    const { skills, pathOf, read } = open();
    const chat = start(skills, "a");
    await chat.say("One", load);
    rmSync(await pathOf("a", "."), { recursive: true });
    await chat.keepFrom(1);
    await chat.say("Two", runScript("a"));
    expect(await read("a", "report.txt")).toBe("Draft for a\n");
  });

  test("with workspaceTools: false, a skill is copied for the application's own shell", async () => {
    const { skills, pathOf } = open({ workspaceTools: false });
    expect(skills.tools().map(({ name }) => name)).toEqual([
      "load_skill",
      "read_skill_asset",
      "search_skills",
    ]);
    const chat = start(skills, "a");
    await chat.say("Hi", load);
    expect(folderIn(chat.last())).toContain(await pathOf("a", "."));
    expect(readFileSync(join(folderIn(chat.last()), "logo.png"))).toEqual(PNG);
  });

  test("a wrong path, a timeout and a refusal are results, and the run goes on", async () => {
    const approve = vi.fn(({ tool }) => tool === "bash");
    const { skills, pathOf, read } = open({ approve });
    const chat = start(skills, "a");
    const write = ["write_file", { path: "refused.txt", content: "No" }];
    await chat.say(
      "Hi",
      ["read_file", { path: "none.txt" }],
      bash("sleep 600", 1000),
      write,
      bash("echo On > next.txt"),
    );
    expect(chat.requests.slice(1, 4).map((request) => request.at(-1))).toEqual([
      expect.stringContaining("file not found: none.txt"),
      expect.stringMatching(/time/i),
      expect.stringContaining("not approved"),
    ]);
    expect(approve.mock.calls.map(([{ tool, conversation }]) => `${tool} ${conversation}`)).toEqual([
      "bash a",
      "write_file a",
      "bash a",
    ]);
    expect(existsSync(await pathOf("a", "refused.txt"))).toBe(false);
    expect(await read("a", "next.txt")).toBe("On\n");
  });

  test("aborting a run kills its command", async () => {
    const controller = new AbortController();
    const word = randomUUID();
    const chat = start(open().skills, "a", { signal: controller.signal });
    // Some frameworks reject for an abort, and some end quietly.
    const ended = Promise.allSettled([chat.say("Hi", bash(`exec -a ${word} sleep 600`))]);
    await vi.waitFor(() => expect(isRunning(word)).toBe(true), 20_000);
    controller.abort();
    await vi.waitFor(() => expect(isRunning(word)).toBe(false), 20_000);
    await ended;
  });
});
