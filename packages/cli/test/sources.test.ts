import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { INDEX, serveFolder } from "../../../test/site.ts";
import { skillFiles, tree, write } from "../../../test/tree.ts";
import { skillspool, skillspoolAsync } from "./run.ts";

test("--source takes a repository, by URL or by GitHub's shorthand", async () => {
  const root = tree();
  const repository = write(join(root, "acme", "skills.git"), skillFiles("a"));
  const git = (line) =>
    execFileSync("git", `-c user.name=test -c user.email=test@example.com ${line}`.split(" "), {
      cwd: repository,
    });
  for (const line of ["init -q", "add .", "commit -qm one", "tag v1"]) git(line);
  write(repository, skillFiles("b"));
  for (const line of ["add .", "commit -qm two"]) git(line);
  write(root, { "home/.gitconfig": `[url "${pathToFileURL(root)}/"]\ninsteadOf = https://github.com/\n` });
  // Were the rewrite not applied, git would refuse the URL rather than reach the host.
  const env = {
    GIT_ALLOW_PROTOCOL: "file",
    XDG_CACHE_HOME: join(root, "cache"),
    https_proxy: "http://127.0.0.1:1",
  };
  const list = async (source) =>
    (await skillspoolAsync(root, ["list", "-s", source], env)).out.match(/^\w+/gm);
  expect(await list(`git+${pathToFileURL(repository)}#v1`)).toEqual(["a"]);
  expect(await list("github:acme/skills#v1")).toEqual(["a"]);
  expect(await list("github:acme/skills")).toEqual(["a", "b"]);
});

test("a repository's address that lacks git+ or file: is refused, and never read as a folder", () => {
  const root = tree(skillFiles("a"));
  const url = pathToFileURL(root).href;
  for (const [args, hint] of [
    [["list", "-s", `${url}#v1`], "git+URL#REF"],
    [["validate", `${url}#v1`], "git+URL#REF"],
    [["diff", `${url}#v1`, `${url}#v2`], "git+URL#REF"],
    [["list", "-s", "git+./a#v1"], "file: URL"],
    [["list", "-s", "git+/a"], "file: URL"],
  ]) {
    expect(skillspool(root, args)).toMatchObject({ status: 2, err: expect.stringContaining(hint) });
  }
  expect(skillspool(root, ["list", "-s", url]).out).toBe("a\tDoes a.\n");
});

test("--source takes archives, and a folder that is named like one", () => {
  const root = write(tree(), { "bad.zip": "text" });
  write(join(root, "folder.skill"), skillFiles("a", "b"));
  skillspool(root, ["pack", "-s", "folder.skill", "--format", "zip", "--out", "out"]);
  write(root, { "a.skill": readFileSync(join(root, "out", "a.zip")) });
  execFileSync("tar", ["-czf", "b.tar.gz", "-C", "folder.skill", "b"], { cwd: root });
  expect(skillspool(root, ["list", "-s", "a.skill", "-s", "b.tar.gz"]).out).toBe("a\tDoes a.\nb\tDoes b.\n");
  expect(skillspool(root, ["list", "-s", "bad.zip"]).err).toContain("cannot use the archive bad.zip");
});

test("--allow-origin lets a site lead to another origin", async () => {
  const root = tree(skillFiles("a"));
  const out = tree();
  skillspool(root, ["pack", "-s", ".", "--out", out]);
  const [site, other] = [await serveFolder(out), await serveFolder(out)];
  const index = readFileSync(out + INDEX, "utf8");
  write(out, { [INDEX]: index.replace('"url":"', `$&${other.url}/.well-known/agent-skills/`) });
  const read = (...more) => skillspoolAsync(root, ["read", "a", "-s", site.url, ...more]);
  expect((await read()).err).toContain("--allow-origin");
  expect((await read("--allow-origin", other.url)).out).toContain("Steps for a.");
});

test("no message shows a source's credential", async () => {
  const host = `user:hunter2@${new URL((await serveFolder(tree())).url).host}/x.git`;
  for (const args of [
    ["list", "-s", `git+http://${host}#v1`],
    ["list", "-s", `git+http://${host.replace("hunter2", "a#hunter2")}`],
    ["list", "-s", `ssh://${host}`],
    ["list", "-s", `github:${host}`],
    ["list", `git+http://${host}`],
    ["validate", `git+http://${host}`],
    ["new", "a", "-s", `git+http://${host}`],
  ]) {
    const { status, out, err } = await skillspoolAsync(tree(), args);
    expect(status).not.toBe(0);
    expect(out + err).not.toContain("hunter2");
  }
});
