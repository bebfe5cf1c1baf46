import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Skills } from "@skillspool/core";
import { type Job, longestStall, timed, typical } from "../sample.ts";

/** A skill with an asset, for the calls that read one. */
export async function findExample(skills: Skills): Promise<{ name: string; path: string }> {
  const cached = skills.forModel({ maxAge: Infinity });
  const all = await cached.list();
  for (const { name } of all) {
    const [path] = await cached.listAssets(name);
    if (path) return { name, path };
  }
  return { name: all[0]?.name ?? "", path: "SKILL.md" };
}

export const calls: Job = async (root) => {
  // The edits go to a second source, so that a real tree is never changed.
  const scratch = mkdtempSync(join(tmpdir(), "skillspool-bench-"));
  const edit = (round: number): void =>
    writeFileSync(join(scratch, "SKILL.md"), `---\nname: edited\ndescription: Round ${round}.\n---\n`);
  edit(0);
  const live = new Skills({ sources: [root, scratch] });
  const kept = live.withMaxAge(Infinity);
  const { name, path } = await findExample(live);
  const afterEdit = (work: () => Promise<unknown>) => (round: number) => {
    edit(round);
    return work();
  };
  const figures = {
    "read, scan reused": await typical(50, () => kept.read(name)),
    "readAsset, scan reused": await typical(50, () => kept.readAsset(name, path)),
    "rescan, nothing changed": await typical(5, () => live.snapshot()),
    "rescan, one edit": await typical(
      5,
      afterEdit(() => live.snapshot()),
    ),
    "first search": (await timed(() => kept.search(name)))[0],
    "later search, scan reused": await typical(50, () => kept.search(name)),
    "search after one edit": await typical(
      5,
      afterEdit(() => live.search(name)),
    ),
  };
  rmSync(scratch, { recursive: true });
  return { figures };
};

export const stalls: Job = async (root) => {
  const skills = new Skills({ sources: [root] });
  const first = await longestStall(() => skills.list());
  return {
    figures: {
      "longest stall, first scan": first,
      "longest stall, rescan": await longestStall(() => skills.list()),
    },
  };
};
