import { readdirSync } from "node:fs";
import { type Job, type Sample, secondApart } from "../sample.ts";

/** Requests on an unchanged tree. In a tight loop they would share a scan, and time only a cache hit. */
async function measure(root: string, request: () => Promise<string>): Promise<Sample> {
  let text = "";
  const time = await secondApart(async () => {
    text = await request();
  });
  // A budget may keep names out of our text, so the answer is only that there was a list.
  const listed = text.includes("search_skills") || readdirSync(root).some((name) => text.includes(name));
  return { figures: { time }, answer: [String(listed)] };
}

export const beforeModel: Job = async (root) => {
  const { Skills } = await import("@skillspool/core");
  const { LiveSkills } = await import("@skillspool/middleware");
  const skills = new LiveSkills(new Skills({ sources: [root] }));
  const messages = [
    { role: "system", content: "Be brief." },
    { role: "user", content: "Hi" },
  ];
  return measure(
    root,
    async () => (await skills.beforeModel({ request: { messages } }))?.request.messages[1]?.content ?? "",
  );
};

/** The two hooks that deepagents runs for each request, called as its agent calls them. */
interface Hooks {
  beforeModel(state: object): Promise<object | undefined>;
  wrapModelCall(
    request: object,
    handler: (request: { systemMessage: { text: string } }) => object,
  ): Promise<unknown>;
}

export const deepagents: Job = async (root) => {
  const { createSkillsMiddleware, FilesystemBackend } = await import("deepagents");
  const { HumanMessage, SystemMessage } = await import("@langchain/core/messages");
  const backend = new FilesystemBackend({ rootDir: root });
  const hooks = createSkillsMiddleware({ backend, sources: [root] }) as unknown as Hooks;
  const messages = [new HumanMessage("Hi")];
  const state = { messages, ...(await hooks.beforeModel({ messages })) };
  const request = { state, messages, tools: [], systemMessage: new SystemMessage("Be brief.") };
  return measure(root, async () => {
    let text = "";
    await hooks.beforeModel(state);
    await hooks.wrapModelCall(request, (sent) => {
      text = sent.systemMessage.text;
      return {};
    });
    return text;
  });
};
