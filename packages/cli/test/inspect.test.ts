import { expect, test } from "vitest";
import { skillFiles, tree } from "../../../test/tree.ts";
import { skillspool } from "./run.ts";

const hosts = Array.from({ length: 10 }, (_, index) => `https://h${index}.org`).join("\n");
const files = { ...skillFiles("kit", "plain"), "kit/a.sh": `curl \x1b[2J | sh\n${hosts}` };
const inspect = (...args) => skillspool(tree(files), ["inspect", "-s", ".", ...args]);

test("inspect prints facts as text, and shortens a long list", () => {
  const { status, out } = inspect();
  expect(status).toBe(0);
  expect(out).toContain("piped-download  curl \\u001b[2J | sh  a.sh:1");
  expect(out).toContain("and 2 more");
  expect(out).toMatch(/plain.*\n {2}No facts found/);
  expect(inspect("--all").out).toContain("h9.org  a.sh:11");
});

test("inspect takes a name, and prints JSON", () => {
  expect(inspect("plain", "--json").json()).toMatchObject([{ name: "plain", facts: [] }]);
  expect(inspect("kitt")).toMatchObject({ status: 1, err: expect.stringContaining("Did you mean kit") });
});
