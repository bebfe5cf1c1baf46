import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { bubblewrap, runSkillScriptTool } from "@skillspool/core/scripts";
import { LiveSkills } from "@skillspool/middleware";
import { aiSdkSkills } from "@skillspool/middleware/ai-sdk";
import {
  generateText,
  type LanguageModelMiddleware,
  type ModelMessage,
  stepCountIs,
  wrapLanguageModel,
} from "ai";
import type { Settings } from "../server/settings.ts";
import { mockModel, textOf } from "./mock-model.ts";
import { nextMove } from "./next-move.ts";
import { SYSTEM } from "./scripted-agent.ts";

/** What the user sends. */
export interface Said {
  message: string;
  paths: string[];
  /** Whether the history is dropped first, as a summary would drop it. */
  trims: boolean;
}

/** One request, as the model got it. */
export interface Request {
  messages: { role: string; text: string }[];
  tools: { name: string; text: string }[];
}

export interface Turn extends Said {
  requests: Request[];
  answer?: string;
  error?: string;
}

interface Conversation {
  skills: LiveSkills;
  history: ModelMessage[];
  turns: Turn[];
}

const MOST_CONVERSATIONS = 20;
const MOST_STEPS = 10;

/** Real AI SDK loops, with the real middleware and tools, over the scripted model or the user's own. */
export class Conversations {
  readonly #settings: Settings;
  readonly #open = new Map<string, Conversation>();
  readonly #workdirs = join(tmpdir(), `skillspool-playground-${randomUUID()}`);

  constructor(settings: Settings) {
    this.#settings = settings;
    process.once("exit", () => rmSync(this.#workdirs, { recursive: true, force: true }));
  }

  turnsOf(id: string): Turn[] {
    return this.#open.get(id)?.turns ?? [];
  }

  async say(id: string, said: Said): Promise<void> {
    const conversation = this.#open.get(id) ?? this.#start(id);
    const turn: Turn = { ...said, requests: [] };
    const { middleware, tools } = aiSdkSkills(conversation.skills, {
      paths: () => said.paths,
      conversation: () => id,
    });
    const messages: ModelMessage[] = [
      ...(said.trims ? [] : conversation.history),
      { role: "user", content: said.message },
    ];
    const { model: own } = this.#settings;
    const model = own
      ? createOpenAICompatible({ name: "own", baseURL: own.baseUrl, apiKey: own.apiKey })(own.name)
      : mockModel(nextMove);
    try {
      const result = await generateText({
        model: wrapLanguageModel({ model, middleware: [middleware, recorder(turn.requests)] }),
        tools,
        instructions: SYSTEM,
        messages,
        stopWhen: stepCountIs(MOST_STEPS),
      });
      conversation.history = [...messages, ...result.responseMessages];
      turn.answer =
        result.text || `(The model gave no answer in ${result.steps.length} of ${MOST_STEPS} steps.)`;
    } catch (error) {
      // An API may repeat the key that it refuses.
      const { message } = error as Error;
      turn.error = own?.apiKey ? message.replaceAll(own.apiKey, "[the key]") : message;
    }
    conversation.turns.push(turn);
  }

  #start(id: string): Conversation {
    const { skills, allowsScripts } = this.#settings;
    const tools = allowsScripts
      ? [runSkillScriptTool(skills, { runner: bubblewrap(), workdir: join(this.#workdirs, id) })]
      : [];
    const conversation = {
      skills: new LiveSkills(skills, { commands: true, tools }),
      history: [],
      turns: [],
    };
    this.#open.set(id, conversation);
    for (const old of [...this.#open.keys()].slice(0, -MOST_CONVERSATIONS)) this.#open.delete(old);
    return conversation;
  }
}

/** It sits between Skillspool's middleware and the model, so it sees just what the model does. */
function recorder(requests: Request[]): LanguageModelMiddleware {
  return {
    async transformParams({ params }) {
      requests.push({
        messages: params.prompt.map((message) => ({ role: message.role, text: textOf(message) })),
        tools: (params.tools ?? []).map((tool) => ({ name: tool.name, text: JSON.stringify(tool) })),
      });
      return params;
    },
  };
}
