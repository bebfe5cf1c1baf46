// The recipe for a hosted sandbox in docs/deploy.md, as it is written there, on just-bash.
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createJustBashSandbox } from "@ai-sdk/sandbox-just-bash";
import { Skills } from "@skillspool/core";
import { LiveSkills, toolContent } from "@skillspool/middleware";
import { expect, test } from "vitest";
import { read } from "../repository.ts";
import { PNG, skillText, tree, write } from "../tree.ts";

const [, recipe] = /^\/\/ sandbox-workspace\.js\n([\s\S]*?)^```/m.exec(read("docs/deploy.md"));

async function open() {
  const { sandboxWorkspace } = await import(
    pathToFileURL(join(tree({ "recipe.mjs": recipe }), "recipe.mjs"))
  );
  const root = tree({
    "one/tools/SKILL.md": skillText("pdf"),
    "one/tools/it's.sh": 'echo "Filled $1"\n',
    "one/tools/logo.png": PNG,
    "two/tools/SKILL.md": skillText("sql"),
  });
  chmodSync(join(root, "one/tools/it's.sh"), 0o755);
  const session = await createJustBashSandbox({ cwd: "/work" }).createSession();
  const skills = new Skills({ sources: [root], maxAge: 0 });
  const tools = new LiveSkills(skills, { workspace: sandboxWorkspace(session, "/work") }).tools();
  const call = (tool, input, caller) => tools.find(({ name }) => name === tool).execute(input, caller);
  const load = async (name) => /^Folder: (.*)/m.exec(toolContent(await call("load_skill", { name })).text)[1];
  const bash = async (command) => (await call("bash", { command })).stdout;
  return { root, call, load, bash };
}

test("a skill is copied with its executable bits, and its script runs", async () => {
  const { call, load, bash } = await open();
  const folder = await load("pdf");
  expect(folder).toBe("/work/.skills/tools");
  expect(await bash(`cd ${folder}; for file in *; do [ -x "$file" ] && echo "$file"; done`)).toBe(
    "it's.sh\n",
  );
  expect(await bash(`"${folder}/it's.sh" form`)).toBe("Filled form\n");
  expect(toolContent(await call("read_file", { path: `${folder}/logo.png` })).data).toBe(
    PNG.toString("base64"),
  );
});

test("a copy stays as the model left it until its skill changes", async () => {
  const { root, load, bash } = await open();
  const folder = await load("pdf");
  await bash(`echo mine > ${folder}/notes`);
  await load("pdf");
  expect(await bash(`cat ${folder}/notes`)).toBe("mine\n");
  write(root, { "one/tools/SKILL.md": skillText("pdf", { body: "New steps." }) });
  expect(await load("pdf")).toBe(folder);
  expect(await bash(`ls ${folder}; grep New ${folder}/SKILL.md`)).toMatch(/^(?!.*notes).*New steps\./s);
  expect(await bash("ls -A /work/.skills/.copies")).toBe("tools\n");
});

test("skills whose folders have one name get a copy each", async () => {
  const { load, bash } = await open();
  const folders = [await load("pdf"), await load("sql")];
  expect(folders).toEqual(["/work/.skills/tools", expect.stringMatching(/^\/work\/\.skills\/tools-\w+$/)]);
  expect([await load("pdf"), await load("sql")]).toEqual(folders);
  expect(await bash(`cat ${folders.map((folder) => `${folder}/SKILL.md`).join(" ")}`)).toMatch(
    /for pdf.*for sql/s,
  );
});

test("the file tools write, edit, read and list, and name a wrong path", async () => {
  const { call, bash } = await open();
  await call("write_file", { path: "out/a.txt", content: "A café draft\n" });
  await call("edit_file", { path: "out/a.txt", old_text: "draft", new_text: "note" });
  await call("write_file", { path: "out/more/b.txt", content: "" });
  expect(await bash("cat out/a.txt")).toBe("A café note\n");
  expect((await call("read_file", { path: "out/a.txt" })).content).toBe("A café note\n");
  expect((await call("read_file", { path: "out" })).content).toBe("a.txt\nmore/");
  await expect(call("read_file", { path: "out/c.txt" })).rejects.toThrow("file not found: out/c.txt");
  await expect(call("write_file", { path: "out", content: "" })).rejects.toThrow("/work/out is a folder");
  expect(await bash("cat out/a.txt")).toBe("A café note\n");
});

test("a failure and a timeout are results, and an abort rejects", async () => {
  const { call } = await open();
  expect(await call("bash", { command: "echo no >&2; exit 3" })).toMatchObject({
    exitCode: 3,
    stderr: "no\n",
  });
  expect(await call("bash", { command: "sleep 600", timeout: 1000 })).toMatchObject({ timedOut: true });
  const signal = AbortSignal.timeout(200);
  await expect(call("bash", { command: "sleep 600" }, { signal })).rejects.toMatchObject({
    name: "TimeoutError",
  });
});

test("an edited script stays executable", async () => {
  const { call, load, bash } = await open();
  const path = `${await load("pdf")}/it's.sh`;
  await call("edit_file", { path, old_text: "Filled", new_text: "Signed" });
  expect(await bash(`"${path}" form`)).toBe("Signed form\n");
});

test("a command does nothing after its timeout", async () => {
  const { call, bash } = await open();
  await call("bash", { command: "sleep 2; echo late > late.txt", timeout: 1000 });
  expect(await bash("sleep 2; ls")).toBe("");
});

test("a folder of many files is listed", async () => {
  const { call, bash } = await open();
  await bash("mkdir many; cd many; touch $(seq 1 6000)");
  expect((await call("read_file", { path: "many" })).content).toMatch(/^1\n10\n/);
});
