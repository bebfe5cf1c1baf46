import { expect, onTestFinished, test, vi } from "vitest";
import { skillText } from "../../../../test/tree.ts";
import { Skills } from "../index.ts";
import { digestOf } from "../model/digest.ts";
import { assetDigests } from "./digests.ts";
import { perSkillFile } from "./file-cache.ts";

function open() {
  const texts = { "a/SKILL.md": skillText("a", { body: "Old." }), "a/one": "1", "a/two": "2" };
  const stateOf = (path) => ({ path, size: texts[path].length, version: texts[path] });
  const reads = [];
  const source = {
    location: "db:",
    list: (folder) =>
      folder === ""
        ? [{ name: "a", kind: "folder" }]
        : ["SKILL.md", "one", "two"].map((name) => ({ name, kind: "file" })),
    stat: stateOf,
    read: (path) => reads.push(path) && { ...stateOf(path), bytes: Buffer.from(texts[path]) },
  };
  return { texts, reads, skills: new Skills({ sources: [source], maxAge: Infinity }) };
}

test("an asset is hashed again only when it has changed", async () => {
  const { texts, reads, skills } = open();
  const digests = () => skills.withView((view) => assetDigests(view, "a", () => {}));
  const [one, two] = await digests();
  expect(one).toEqual({ path: "one", size: 1, digest: await digestOf(Buffer.from("1")) });
  texts["a/one"] = "2";
  expect(await digests()).toEqual([{ ...one, digest: two.digest }, two]);
  expect(reads).toEqual(["a/SKILL.md", "a/one", "a/two", "a/one"]);
});

test("what is derived from a SKILL.md is kept until the file changes, even without a new scan", async () => {
  const { texts, skills } = open();
  const bodyOf = perSkillFile(({ body }) => ({ body }));
  const derive = () => skills.withView((view) => bodyOf(view, "a"));
  expect(await derive()).toBe(await derive());
  texts["a/SKILL.md"] = skillText("a", { body: "New." });
  expect((await derive()).body).toContain("New.");
});

test("what was read from a file that a listing shows in another state is not kept for that state", async () => {
  const [old, edited] = ["Old.", "Edited."].map((body) => skillText("a", { body }));
  let text = old;
  const source = {
    location: "db:",
    files: () => [{ path: "a/SKILL.md", size: text.length, version: text }],
    read: () => ({ size: text.length, version: text, bytes: Buffer.from(text) }),
  };
  const skills = new Skills({ sources: [source], maxAge: Infinity });
  const contentOf = perSkillFile(({ content }) => content);
  const derive = (options) => skills.withView((view) => contentOf(view, "a", options));
  expect(await derive()).toBe(old);
  text = edited;
  expect(await derive({ reread: true })).toBe(edited);
  text = old;
  expect(await derive()).toBe(old);
});

test("nothing is cached for a file so new that it could change again and keep its state", async () => {
  let text = skillText("a", { body: "One." });
  const now = () => ({ size: text.length, version: 1, changedAt });
  const changedAt = 1_800_000_000_001;
  vi.useFakeTimers({ toFake: ["Date"], now: changedAt });
  onTestFinished(() => vi.useRealTimers());
  const source = {
    location: "db:",
    files: () => [{ path: "a/SKILL.md", ...now() }],
    read: () => ({ ...now(), bytes: Buffer.from(text) }),
  };
  const skills = new Skills({ sources: [source], maxAge: Infinity });
  const bodyOf = perSkillFile(({ body }) => body);
  expect(await skills.withView((view) => bodyOf(view, "a"))).toBe("One.");
  text = text.replace("One", "Two");
  expect(await skills.withView((view) => bodyOf(view, "a"))).toBe("Two.");
});
