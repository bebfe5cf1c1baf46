/**
 * Skills for the Vercel AI SDK, 6 and 7.
 *
 * @module @skillspool/middleware/ai-sdk
 */
import { uncheckedSchema } from "@skillspool/core/adapter";
import { type SkillTool, toolContent } from "@skillspool/core/tools";
import type { Tool } from "ai";
import { type AdapterOptions, checkSkills } from "./adapter-options.ts";
import type { BaseSkills } from "./base-skills.ts";
import { appendText, countLeadingSystem, type Message } from "./messages.ts";

/** The part of a model call's parameters that the middleware reads. */
export interface CallParams {
  prompt: Message[];
}

/** Options for {@link aiSdkSkills}. */
export interface AiSdkOptions extends AdapterOptions<CallParams> {
  /** This agent's name, to check against `nodes`. The SDK does not tell middleware which agent is calling. */
  node?: string;
}

/** What {@link aiSdkSkills} gives. */
export interface AiSdkSkills {
  /** For `wrapLanguageModel`. */
  middleware: {
    specificationVersion: "v3";
    transformParams<Params extends CallParams>(options: {
      params: Params;
      model?: { specificationVersion: string };
    }): Promise<Params>;
  };
  /** For `generateText`, `streamText` or an agent. It is empty for a node that is not served. */
  tools: Record<string, Tool>;
}

/** Gives the middleware for `wrapLanguageModel`, and the tools to pass beside the wrapped model. */
export function aiSdkSkills(skills: BaseSkills, options: AiSdkOptions = {}): AiSdkSkills {
  checkSkills(skills);
  const { node: nodeName, placement = "append" } = options;
  const offered = skills.serves(nodeName) ? [...skills.tools()] : [];
  // Version 7 warns of the image format of version 6. Which one is calling shows only in the model that it passes.
  let legacy = true;
  return {
    tools: Object.fromEntries(offered.map((tool) => [tool.name, toAiTool(tool, () => legacy)])),
    middleware: {
      specificationVersion: "v3",
      async transformParams({ params, model }) {
        legacy = model?.specificationVersion !== "v4";
        if (!skills.serves(nodeName)) return params;
        const { prompt } = params;
        const paths = await options.paths?.(params);
        const text = await skills.systemText({ nodeName, request: { messages: prompt }, paths });
        if (text === undefined) return params;
        const at = countLeadingSystem(prompt);
        const last = placement === "append" ? prompt[at - 1] : undefined;
        return {
          ...params,
          prompt: last
            ? prompt.with(at - 1, { ...last, content: appendText(String(last.content), text) })
            : prompt.toSpliced(at, 0, { role: "system", content: text }),
        };
      },
    },
  };
}

/** The SDK hands what `execute` throws to the model as a tool error, and goes on. */
function toAiTool(tool: SkillTool, isLegacy: () => boolean): Tool {
  return {
    description: tool.description,
    inputSchema: uncheckedSchema(tool),
    execute: (input) => tool.execute(input),
    toModelOutput({ output }) {
      const content = toolContent(output);
      if (content.type === "text") return { type: "text", value: content.text };
      const { data, mediaType } = content;
      if (isLegacy()) return { type: "content", value: [{ type: "image-data", data, mediaType }] };
      return { type: "content", value: [{ type: "file", data: { type: "data", data }, mediaType }] };
    },
  };
}
