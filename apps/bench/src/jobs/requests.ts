import { readdirSync } from "node:fs";
import { type Job, type Sample, secondApart } from "../sample.ts";

interface Turn {
  role: string;
  content: string;
  tool_calls?: { id: string; function: { name: string } }[];
  tool_call_id?: string;
}

/** A history of about `length` messages, in which every other turn calls a tool, and one in ten of those loads a skill. */
function history(length: number, skill: string): Turn[] {
  const turns: Turn[] = [{ role: "user", content: "Hi" }];
  for (let turn = 0; turns.length < length; turn++) {
    const [name, content] =
      turn % 10 === 0 ? ["load_skill", skill] : ["read_file", `Line ${turn}\n`.repeat(200)];
    turns.push(
      { role: "assistant", content: "", tool_calls: [{ id: `c${turn}`, function: { name } }] },
      { role: "tool", content, tool_call_id: `c${turn}` },
      { role: "assistant", content: `Step ${turn} is done.` },
      { role: "user", content: `Now take step ${turn + 1}.` },
    );
  }
  return turns;
}

const CASES = [
  { figure: "1", length: 1, conversation: "short" },
  { figure: "50", length: 50, conversation: "medium" },
  { figure: "500", length: 500, conversation: "long" },
  { figure: "500, no id", length: 500, conversation: undefined },
];

/**
 * Times a request in each case. `requestFor` is given the history as a server would have parsed it. Each request has
 * one more user message than the last, since a repeated request may cost less.
 */
async function measure(
  root: string,
  requestFor: (turns: Turn[], conversation?: string) => () => Promise<string>,
): Promise<Sample> {
  const { Skills } = await import("@skillspool/core");
  const { loadSkillTool, toolContent } = await import("@skillspool/core/tools");
  const skills = new Skills({ sources: [root] }).forModel();
  const skill = toolContent(
    await loadSkillTool(skills).execute({ name: (await skills.list())[0]?.name ?? "" }),
  );
  const figures: Sample["figures"] = {};
  let text = "";
  for (const { figure, length, conversation } of CASES) {
    const turns = history(length, skill.type === "text" ? skill.text : "");
    let request = requestFor([]);
    figures[figure] = await secondApart(
      async () => {
        text = await request();
      },
      (round) => {
        if (round > 0) turns.push({ role: "user", content: `Check part ${round}.` });
        request = requestFor(JSON.parse(JSON.stringify(turns)), conversation);
      },
    );
  }
  // A budget may keep names out of our text, so the answer is only that there was a list.
  const listed = text.includes("search_skills") || readdirSync(root).some((name) => text.includes(name));
  return { figures, answer: [String(listed)] };
}

export const beforeModel: Job = async (root) => {
  const { Skills } = await import("@skillspool/core");
  const { LiveSkills } = await import("@skillspool/middleware");
  const skills = new LiveSkills(new Skills({ sources: [root] }), { commands: true });
  return measure(root, (messages, conversation) => async () => {
    const replacement = await skills.beforeModel({ conversation, request: { messages } });
    return replacement?.request.messages[0]?.content ?? "";
  });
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
  const { AIMessage, HumanMessage, SystemMessage, ToolMessage } = await import("@langchain/core/messages");
  const backend = new FilesystemBackend({ rootDir: root });
  const hooks = createSkillsMiddleware({ backend, sources: [root] }) as unknown as Hooks;
  const loaded = await hooks.beforeModel({ messages: [] });
  return measure(root, (turns) => {
    const messages = turns.map(({ role, content, tool_calls: calls = [], tool_call_id = "" }) => {
      if (role === "user") return new HumanMessage(content);
      if (role === "tool") return new ToolMessage({ content, tool_call_id });
      return new AIMessage({
        content,
        tool_calls: calls.map(({ id, function: { name } }) => ({ id, name, args: {} })),
      });
    });
    const state = { ...loaded, messages };
    const request = { state, messages, tools: [], systemMessage: new SystemMessage("Be brief.") };
    return async () => {
      let text = "";
      await hooks.beforeModel(state);
      await hooks.wrapModelCall(request, (sent) => {
        text = sent.systemMessage.text;
        return {};
      });
      return text;
    };
  });
};
