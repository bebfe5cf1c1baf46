import type { Skills } from "@skillspool/core";
import { LiveSkills } from "@skillspool/middleware";
import { aiSdkSkills } from "@skillspool/middleware/ai-sdk";
import { generateText, stepCountIs, wrapLanguageModel } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import type { Plan } from "./plan.ts";

/** One request to the model, and what came of it. */
export interface AgentStep {
  /** The system text that the model got. */
  system: string;
  /** How many other messages came with it. */
  messages: number;
  /** Absent in the last step, where the model answers. */
  call?: { tool: string; input: object; output?: unknown; error?: string };
}

export interface AgentRun {
  steps: AgentStep[];
  /** The skills that always apply, or that the plan's path matched. */
  activated: string[];
  answer: string;
}

export const SYSTEM = "You are a careful engineer.";

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

/** Runs a real AI SDK loop, with the real middleware and tools, over a model that follows a script. */
export async function runAgent(
  skills: Skills,
  { name, asset, escape: outside, path }: Plan,
  task: string,
): Promise<AgentRun> {
  const script = [
    { tool: "search_skills", input: { query: task, limit: 3 } },
    { tool: "load_skill", input: { name } },
    { tool: "read_skill_asset", input: { name, path: asset } },
    { tool: "read_skill_asset", input: { name, path: outside } },
  ];
  const run: AgentRun = { steps: [], activated: [], answer: "" };
  const model = new MockLanguageModelV4({
    async doGenerate({ prompt }) {
      const call = script[run.steps.length];
      const toolCallId = String(
        run.steps.push({ system: String(prompt[0]?.content), messages: prompt.length - 1, call }),
      );
      return {
        content: [
          call
            ? { type: "tool-call", toolCallId, toolName: call.tool, input: JSON.stringify(call.input) }
            : { type: "text", text: `I will follow the ${name} skill.` },
        ],
        finishReason: { unified: call ? "tool-calls" : "stop", raw: undefined },
        usage,
        warnings: [],
      };
    },
  });

  const live = new LiveSkills(skills, {
    onEvent(event) {
      if (event.type === "activated")
        run.activated = [...event.names, ...event.deferred, ...event.unreadable].sort();
    },
  });
  const { middleware, tools } = aiSdkSkills(live, { paths: () => [path] });
  const result = await generateText({
    model: wrapLanguageModel({ model, middleware }),
    tools,
    instructions: SYSTEM,
    prompt: task,
    stopWhen: stepCountIs(script.length + 1),
  });

  for (const [index, { content }] of result.steps.entries()) {
    const call = run.steps[index]?.call;
    for (const part of content) {
      if (call && part.type === "tool-result") call.output = part.output;
      if (call && part.type === "tool-error") call.error = (part.error as Error).message;
    }
  }
  return { ...run, answer: result.text };
}
