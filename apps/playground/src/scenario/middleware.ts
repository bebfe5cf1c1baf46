import type { Skills } from "@skillspool/core";
import { toolContent } from "@skillspool/middleware";
import type { Plan } from "../agent/plan.ts";
import { runAgent, SYSTEM } from "../agent/scripted-agent.ts";
import { heading, namesLine, show } from "./narrate.ts";
import { bodyIn, type Observation } from "./observation.ts";

export async function throughMiddleware(skills: Skills, plan: Plan): Promise<Observation> {
  heading("middleware", "a real AI SDK agent loop, over a scripted model");
  const { steps, activated, answer } = await runAgent(skills, plan, plan.name);
  const [first, load, read, outside] = steps;
  const added = first?.system.slice(`${SYSTEM}\n\n`.length) ?? "";
  const textOf = (output: unknown): string => {
    const content = toolContent(output, { images: false });
    return content.type === "text" ? content.text : "";
  };

  show(
    `each of ${steps.length} requests gets the list, then the bodies that apply to ${plan.path}`,
    namesLine(activated),
  );
  for (const { call } of steps) {
    if (call)
      show(`the model calls ${call.tool} ${JSON.stringify(call.input)}`, call.error ?? textOf(call.output));
  }
  show("the model answers", answer);
  return {
    // The list has no blank line, so the first one is where the bodies start.
    list: added.split("\n\n", 1).join(),
    skill: bodyIn(textOf(load?.call?.output)),
    asset: textOf(read?.call?.output),
    refusal: outside?.call?.error ?? "",
    matched: activated,
  };
}
