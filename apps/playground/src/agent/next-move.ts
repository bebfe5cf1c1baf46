import { type Move, type Prompt, textOf } from "./mock-model.ts";

/**
 * The scripted model. It knows only what the prompt tells it: it searches for the message, and loads the best fit. If
 * the message starts with "run", it then runs that skill's first script, with the lines after the first as its input.
 */
export function nextMove(prompt: Prompt, tools: string[]): Move {
  const turn = prompt.slice(prompt.findLastIndex(({ role }) => role === "user"));
  const [message = ""] = turn.map(textOf);
  const [found, loaded, ran] = turn.filter(({ role }) => role === "tool").map(textOf);
  const [request = "", ...input] = message.split("\n");

  const started = /^\s*\/[\s\S]*\nFollow the skill (".*?"), below/.exec(message)?.[1];
  if (started) return `You started the skill ${started}, so I will follow it.`;
  if (found === undefined)
    return { tool: "search_skills", input: { query: request.trim() || message, limit: 3 } };
  const listed = /^- ("(?:[^"\\]|\\.)*"|\S+): /m.exec(found)?.[1];
  if (listed === undefined) return "No skill fits this request, so I would answer without one.";
  const name = listed.startsWith('"') ? JSON.parse(listed) : listed;
  if (loaded === undefined) return { tool: "load_skill", input: { name } };
  if (ran !== undefined) return `The script is done. ${ran.split("\n", 1)}`;
  if (!/^run\b/i.test(request)) return `I will follow the ${name} skill, which search ranked first.`;

  // After a repeated load, the skill's text is further up.
  const text = prompt
    .map(textOf)
    .join("\n")
    .split(`<skill_content name=${JSON.stringify(name)}>`)[1]
    ?.split("</skill_content>")[0];
  const path = /\bscripts\/[\w./-]+\.(?:py|sh|[cm]?[jt]s)\b/.exec(text ?? "")?.[0];
  if (!path) return `The ${name} skill names no script to run.`;
  if (!tools.includes("run_skill_script"))
    return "I have no tool to run it. Start the playground with --allow-scripts.";
  return { tool: "run_skill_script", input: { name, path, stdin: input.join("\n") } };
}
