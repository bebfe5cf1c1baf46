import { expect, test } from "vitest";
import { skillFiles, skillText, tree } from "../../../../test/tree.ts";
import { embedded, Skills } from "../index.ts";
import { RESTORED, renderFollowed } from "../prompt/render-followed.ts";
import { loadSkillTool, readSkillAssetTool, toolContent } from "./index.ts";

const numbered = (count, pathOf) => Array.from({ length: count }, (_, index) => pathOf(index));
const open = (body, paths) => {
  const assets = Object.fromEntries(paths.map((path) => [`a/${path}`, ""]));
  return new Skills({ sources: [embedded({ "a/SKILL.md": skillText("a", { body }), ...assets })] });
};
const load = (skills, options) => loadSkillTool(skills, options).execute({ name: "a" });
const filesLine = (text) => /^Files: (.*)/m.exec(text)[1];
const total = (line) =>
  line
    .split(", ")
    .reduce((sum, item) => sum + Number(/(?:\(|^and )(\d+) (?:more|file)/.exec(item)?.[1] ?? 1), 0);

test.each([
  ["Run scripts/z/unpack.py.", "scripts/z/unpack.py"],
  ["Run `./scripts/z/unpack.py`", "scripts/z/unpack.py"],
  ["Run {baseDir}/scripts/z/unpack.py", "scripts/z/unpack.py"],
  ["Run `unpack.py`", "scripts/z/unpack.py"],
  ["Run scripts\\z\\un\\_pack.py", "scripts/z/un_pack.py"],
  ["Run python -m scripts.z.unpack.", "scripts/z/unpack.py"],
  ["Run python -m scripts.z", "scripts/z/__main__.py"],
  ["See FORMS.md", "scripts/z/forms.md"],
  ["See crème brûlée.md", "scripts/z/cre\u0300me brûlée.md"],
  ["See [it](scripts/z/my%20notes.md#top)", "scripts/z/my notes.md"],
  ["请先阅读指南.md再开始", "scripts/z/指南.md"],
  ["See scripts/z/index.md", "scripts/z/index.md"],
])("a body with %j has %s first, and all other files are counted", async (body, path) => {
  for (const count of [60, 300]) {
    const skills = open(body, [...numbered(count, (index) => `scripts/part-${index}/index.md`), path]);
    const loaded = await load(skills);
    const line = filesLine(toolContent(loaded).text);
    expect(line.replaceAll('"', "")).toBe(`${path}, scripts/ (${count} more files)`);
    expect(loaded.assets).toContain(path);
    const restored = await skills.withView((state) => renderFollowed(state, [{ name: "a" }], {}, RESTORED));
    expect([await skills.invoke("a"), restored.parts.join("")].map(filesLine)).toEqual([line, line]);
  }
});

test("a body that names more files than fit still has them all counted, within a result", async () => {
  const paths = numbered(3000, (index) => `${index % 2 ? "docs/" : ""}会议记录-${index}.md`);
  const { text } = toolContent(await load(open(paths.join("\n"), paths)));
  expect(total(filesLine(text))).toBe(3000);
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(36_000);
});

test("a folder that is a URL comes with the tool that reads it", async () => {
  const textAt = async (folder) => toolContent(await load(open("Go.", []), { locate: () => folder })).text;
  expect(await textAt("https://example.com/a/")).toMatch(/^Folder: https:\S+ \(.*read_skill_asset/m);
  expect(await textAt("/srv/a")).not.toContain("read_skill_asset");
});

test("a skill's URI works when real paths are shown, and another skill's does not", async () => {
  const root = tree({
    ...skillFiles("sql"),
    "x/SKILL.md": skillText("Boat Hire"),
    "x/my rates.md": "Rates",
    "y/SKILL.md": skillText("SQL"),
    "y/a.md": "A",
  });
  const { execute } = readSkillAssetTool(new Skills({ sources: [root] }));
  for (const path of ["skill://boat-hire/my%20rates.md", "skill://Boat%20Hire/my rates.md"])
    expect((await execute({ name: "Boat Hire", path })).content).toBe("Rates");
  expect((await execute({ name: "Boat Hire", path: "skill://boat-hire" })).content).toContain("rates.md");
  await expect(execute({ name: "SQL", path: "skill://sql/a.md" })).rejects.toThrow("not found");
  await expect(execute({ name: "Boat Hire", path: "skill://boat-hire/../y/a.md" })).rejects.toThrow(
    "refused",
  );
});

test("a skill without assets says that it has no files", async () => {
  const { execute } = readSkillAssetTool(open("Go.", []));
  for (const path of [".", "./", "", "skill://a/"])
    expect(toolContent(await execute({ name: "a", path })).text).toContain("has no files");
  await expect(execute({ name: "a", path: "b.md" })).rejects.toThrow("has no files");
});
