import { expect, test } from "vitest";
import { skillText } from "../../../../test/tree.ts";
import { Skills } from "../index.ts";
import { assetDigests } from "./asset-digests.ts";
import { withBundle } from "./bundle.ts";

test("an asset is hashed again only when it has changed", async () => {
  const texts = { "a/SKILL.md": skillText("a"), "a/one": "1", "a/two": "2" };
  const stateOf = (path) => ({ path, size: texts[path].length, version: texts[path] });
  const reads = [];
  const source = {
    location: "db:",
    files: () => Object.keys(texts).map(stateOf),
    read: (path) => reads.push(path) && { ...stateOf(path), bytes: Buffer.from(texts[path]) },
  };
  const skills = new Skills({ sources: [source] });
  const digests = () => skills.pin((state) => withBundle(state, "a", assetDigests));
  const [one, two] = await digests();
  texts["a/one"] = "2";
  expect(await digests()).toEqual([{ ...one, digest: two.digest }, two]);
  expect(reads.filter((path) => path !== "a/SKILL.md")).toEqual(["a/one", "a/two", "a/one"]);
});
