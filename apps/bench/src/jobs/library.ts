import { join } from "node:path";
import { Skills } from "@skillspool/core";
import { LiveSkills } from "@skillspool/middleware";
import { examplesIn, inScratch } from "../examples.ts";
import { firstAndLater, type Job, longestStall } from "../sample.ts";

/** Each call to a `Skills` as a server has it, and the one call of a plain `Skills`, which scans every time. */
export const libraryCalls: Job = (root) =>
  inScratch(async (scratch) => {
    const example = await examplesIn(root);
    const plain = new Skills({ sources: [root] });
    const skills = new Skills({ sources: [root] }).live();
    return firstAndLater({
      "list, with maxAge 0": () => plain.list(),
      list: () => skills.list(),
      read: (round) => skills.read(example(round).name),
      readAsset: (round) => skills.readAsset(example(round).name, example(round).asset),
      invoke: (round) => skills.invoke(example(round).name, "now"),
      copyTo: (round) => skills.copyTo(example(round).name, join(scratch, String(round))),
      matchSkills: (round) => skills.matchSkills([`src/${round}.ts`]),
      search: (round) => skills.search(example(round).description),
    });
  });

export const middlewareCalls: Job = async (root) => {
  const example = await examplesIn(root);
  const live = new LiveSkills(new Skills({ sources: [root] }), { commands: true, suggest: true });
  const request = (content: string): Promise<unknown> =>
    live.beforeModel({ request: { messages: [{ role: "user", content }] } });
  const call = (name: string, input: object): Promise<unknown> => {
    const tool = live.tools().find((each) => each.name === name);
    if (!tool) throw new Error(`there is no ${name} tool`);
    return tool.execute(input);
  };
  return firstAndLater({
    "a request with suggestions": (round) => request(example(round).description),
    "a request with a command": (round) => request(`/${example(round).name} now`),
    load_skill: (round) => call("load_skill", { name: example(round).name }),
    read_skill_asset: (round) =>
      call("read_skill_asset", { name: example(round).name, path: example(round).asset }),
    search_skills: (round) => call("search_skills", { query: example(round + 4).description }),
  });
};

export const stalls: Job = async (root) => {
  const skills = new Skills({ sources: [root] });
  const first = await longestStall(() => skills.list());
  return {
    figures: {
      "longest stall, first scan": first,
      "longest stall, rescan": await longestStall(() => skills.list()),
      "longest stall, first search": await longestStall(() => skills.search("pdf")),
    },
  };
};
