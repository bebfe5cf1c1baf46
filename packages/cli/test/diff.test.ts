import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { manySkills, PNG, posix, skillFiles, skillText, tree, write } from "../../../test/tree.ts";
import { BIN, skillspool, skillspoolAsync } from "./run.ts";

const diff = (before, after, ...args) => skillspool(tree(), ["diff", tree(before), tree(after), ...args]);
const withBody = (body) => ({ "a/SKILL.md": skillText("a", { body }) });

test("skills that only moved are the same, and a failed source prints no result", () => {
  expect(diff(skillFiles("a"), { "x/a/SKILL.md": skillText("a") })).toMatchObject({
    status: 0,
    out: "No skills differ\n",
  });
  expect(skillspool(tree(), ["diff", ".", "gone"])).toMatchObject({ status: 1, out: "" });
  expect(diff({}, {}, "--format", "html").status).toBe(2);
});

test("it lists added, removed, broken, hidden and shadowed skills, and a nested one only once", () => {
  const { status, out } = diff(skillFiles("broken", "gone", "hidden", "same"), {
    ...skillFiles("same"),
    "same/inner/SKILL.md": skillText("inner"),
    "x/same/SKILL.md": skillText("same"),
    "broken/SKILL.md": "---\nname: broken\n---\n",
    "hidden/SKILL.md": skillText("hidden", { extra: "disable-model-invocation: true" }),
  });
  expect(status).toBe(1);
  expect(out.split("\n\n")[0].split("\n")).toEqual([
    "Skills: 2 added, 1 removed, 2 changed",
    expect.stringMatching(/changed broken, now broken \(1 file, \+0 -2\): .*description/),
    "  removed gone (1 file, +0 -5)",
    "  changed hidden, now hidden (1 file, +1 -0)",
    "  added inner (1 file, +5 -0)",
    "  added same (x/same), shadowed (1 file, +5 -0)",
  ]);
  expect(out).toContain("--- a/hidden/SKILL.md\n+++ b/hidden/SKILL.md\n@@ -1,5 +1,6 @@\n");
});

test.runIf(posix)("modes, binaries, empty files and huge texts count", () => {
  const files = { ...skillFiles("a"), "a/run.sh": "ls\n", "a/logo.png": PNG };
  const logo = Buffer.from(PNG).fill(1, 40, 41);
  const after = tree({ ...files, "a/logo.png": logo, "a/empty": "", "a/huge.txt": "x\n".repeat(600_000) });
  chmodSync(join(after, "a/run.sh"), 0o755);
  expect(skillspool(after, ["diff", tree(files), ".", "--json"]).json().skills[0].files).toMatchObject([
    { path: "empty", change: "added", patch: "" },
    { path: "huge.txt", omitted: "too large" },
    { path: "logo.png", change: "changed", omitted: "binary" },
    { path: "run.sh", executable: true },
  ]);
});

test("a fact that only moved is not new", () => {
  const curl = (host) => `\`\`\`sh\ncurl https://${host}/v1\n\`\`\`\n`;
  const { skills } = diff(
    withBody(curl("api.acme.io")),
    withBody(curl("eu.acme.io") + curl("api.acme.io")),
    "--json",
  ).json();
  expect(skills[0].facts.map(({ value }) => value)).toEqual(["eu.acme.io"]);
});

test("a change of line ends is visible", () => {
  expect(diff(withBody("Go.\n"), withBody("Go.\r\n")).out).toContain("-Go.\n+Go.\\u{d}\n");
});

test.runIf(posix)("in Markdown, a skill's text and names stay text", () => {
  const after = {
    ...withBody("`````\n</details> @team\u200b\u{e0041}\n"),
    "a/`<b>\n@team.md": "x\n",
    "a/`@team.png": PNG,
  };
  const { out } = diff(skillFiles("a"), after, "--format", "markdown");
  expect(out).toContain("\n``````diff\n");
  expect(out).toContain("+</details> @team\\u{200b}\\u{e0041}\n``````\n");
  expect(out).toContain("`` a/`@team.png ``: added, binary");
  const outsideCode = out.replace(/^(`{3,})diff\n[\s\S]*?^\1$/gm, "").replace(/(`+).*?[^`]\1(?!`)/g, "");
  expect(outsideCode).not.toMatch(/@|<b>|`/);
});

test("Markdown fits a comment, and says what it left out", () => {
  const { out } = diff({}, manySkills(600, { body: "##[x]\n".repeat(500) }), "--format", "markdown");
  expect(out.length).toBeLessThanOrEqual(65_536);
  const [, skills, files] = out.match(/Left out: (\d+) skills, (\d+) files, the text of/);
  expect(out.match(/^- added/gm).length + Number(skills)).toBe(600);
  expect(out.match(/s\d+\/SKILL\.md/g).length + Number(files)).toBe(600);
});

test.runIf(posix)(
  "the manual's recipe reviews and packs an update, and stops at a bad one",
  () => {
    const [, recipe] = readFileSync(new URL("../../../docs/third-party.md", import.meta.url), "utf8").match(
      /```sh\n([^`]*)/,
    );
    const home = tree();
    const env = { PATH: process.env.PATH, HOME: home };
    const git = (cwd, ...args) =>
      execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], {
        cwd,
        env,
        stdio: "pipe",
      })
        .toString()
        .trim();
    function commit(folder, files) {
      git(write(folder, files), "init");
      git(folder, "add", ".");
      git(folder, "commit", "-m", "Update");
      return git(folder, "rev-parse", "HEAD");
    }
    const [vendor, app] = [tree(), tree()];
    const pin = (id) => ({ "skills.pin": `git+${pathToFileURL(vendor)}#${id}\n` });
    git(app, "update-ref", "refs/remotes/origin/main", commit(app, pin(commit(vendor, skillFiles("a")))));
    const script = `skillspool() { "${process.execPath}" "${BIN}" "$@"; }\n${recipe}`;
    const run = (id) => spawnSync("sh", ["-c", script], { cwd: write(app, pin(id)), env }).status;

    const good = commit(vendor, skillFiles("b"));
    expect(run("0".repeat(40))).toBe(1);
    expect(run(commit(vendor, { "b/SKILL.md": "---\nname: b\n---\n" }))).toBe(1);
    expect(existsSync(join(app, "public"))).toBe(false);
    expect(run(good)).toBe(0);
    expect(readFileSync(join(app, "review.md"), "utf8")).toContain("- added `b`");
    expect(existsSync(join(app, "public"))).toBe(true);
  },
  60_000,
);

test("a site is the same as its folder, and validate checks it", async () => {
  const root = tree({
    "skills/a/SKILL.md": skillText("a", { body: "See [x](gone.md).\n" }),
    "skills/a/logo.png": PNG,
  });
  skillspool(root, ["pack", "--source", "skills", "--out", "public"]);
  const server = createServer(({ url }, response) => {
    const path = join(root, "public", url);
    return existsSync(path) ? response.end(readFileSync(path)) : response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const site = `http://127.0.0.1:${server.address().port}`;
  expect(await skillspoolAsync(root, ["diff", "skills", site])).toMatchObject({ status: 0 });
  expect((await skillspoolAsync(root, ["validate", site])).out).toContain("gone.md");
});
