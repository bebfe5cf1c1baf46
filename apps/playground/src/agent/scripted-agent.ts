import type { Skills } from "@skillspool/core";
import { LiveSkills } from "@skillspool/middleware";
import { aiSdkSkills } from "@skillspool/middleware/ai-sdk";
import { generateText, stepCountIs, wrapLanguageModel } from "ai";
import { mockModel } from "./mock-model.ts";
import type { Plan } from "./plan.ts";

/** One request to the model, and what came of it. */
export interface AgentStep {
  /** The system text that the model got. */
  system: string;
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
  const model = mockModel((prompt) => {
    const call = script[run.steps.length];
    run.steps.push({ system: String(prompt[0]?.content), call });
    return call ?? `I will follow the ${name} skill.`;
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
