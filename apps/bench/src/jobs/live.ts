import { mkdirSync, writeFileSync } from "node:fs";
import { cp } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type SkillEntry, Skills } from "@skillspool/core";
import { LiveSkills } from "@skillspool/middleware";
import { inScratch } from "../examples.ts";
import { heldMegabytes, idleShare, type Job, median, secondApart, timed } from "../sample.ts";

const TENANTS = 200;
const OWN_SKILLS = 5;

function request(live: LiveSkills): Promise<unknown> {
  return live.beforeModel({ request: { messages: [{ role: "user", content: "Hi" }] } });
}

function callTool(live: LiveSkills, name: string, input: object): Promise<unknown> {
  const tool = live.tools().find((each) => each.name === name);
  if (!tool) throw new Error(`there is no ${name} tool`);
  return tool.execute(input);
}

function writeSkill(path: string, name: string, description: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `---\nname: ${JSON.stringify(name)}\ndescription: ${description}\n---\nSteps.\n`);
}

async function middleSkill(skills: Skills): Promise<SkillEntry> {
  const all = (await skills.forModel().snapshot()).skills;
  const skill = all[all.length >> 1];
  if (!skill) throw new Error("the tree has no skills");
  return skill;
}

export const edits: Job = (root) =>
  inScratch(async (scratch) => {
    // Links are copied as what they lead to, so that no edit reaches a real tree.
    const copy = join(scratch, "skills");
    await cp(root, copy, { recursive: true, dereference: true });
    const skills = new Skills({ sources: [copy] });
    const live = new LiveSkills(skills);
    const edited = await middleSkill(skills);

    async function requestAfter(place: (round: number) => { path: string; name: string }): Promise<number> {
      let description = "";
      const time = await secondApart(
        () => request(live),
        (round) => {
          const { path, name } = place(round);
          description = `Round ${round} of ${crypto.randomUUID()}.`;
          writeSkill(path, name, description);
        },
      );
      // A request that missed the change would be quick for no good reason.
      const seen = await skills.withMaxAge(Infinity).list();
      if (!seen.some((each) => each.description === description))
        throw new Error("a request missed a change");
      return time;
    }

    const rescanning = new Skills({ sources: [copy], maxAge: 0 });
    return {
      figures: {
        "request after one edit": await requestAfter(() => edited),
        "request after one new skill": await requestAfter((round) => ({
          path: join(copy, `added-${round}`, "SKILL.md"),
          name: `added-${round}`,
        })),
        "full rescan": await secondApart(() => rescanning.snapshot()),
      },
    };
  });

export const agentIdle: Job = async (root) => {
  const live = new LiveSkills(new Skills({ sources: [root] }));
  const cpuTime = (): number => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  };
  return { figures: { "share of a core, %": await idleShare(() => request(live), cpuTime) } };
};

/** Tenants with a few skills of their own, over one library that is already scanned and indexed. */
export const tenants: Job = (root) =>
  inScratch(async (scratch) => {
    const folders = Array.from({ length: TENANTS }, (_, tenant) => {
      const folder = join(scratch, `tenant-${tenant}`);
      for (let index = 0; index < OWN_SKILLS; index++) {
        const name = `own-${tenant}-${index}`;
        writeSkill(join(folder, name, "SKILL.md"), name, `Task ${index} of tenant ${tenant}.`);
      }
      return folder;
    });
    const library = new Skills({ sources: [root] });
    const { name } = await middleSkill(library);
    await library.search(name);

    const before = await heldMegabytes();
    const served: { live: LiveSkills; first: number }[] = [];
    for (const folder of folders) {
      const live = new LiveSkills(new Skills({ sources: [folder, library] }));
      const [first] = await timed(() => request(live));
      await callTool(live, "search_skills", { query: name });
      await callTool(live, "load_skill", { name });
      served.push({ live, first });
    }
    const added = (await heldMegabytes()) - before;
    // `served` is read after the collection, which keeps every tenant alive through it.
    return {
      figures: {
        "a tenant's first request": median(served.map(({ first }) => first)),
        [`added by ${TENANTS}, MB`]: added,
      },
    };
  });
