import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { Plan } from "../agent/plan.ts";
import { commandOf } from "./command-of.ts";
import { heading, namesLine, show } from "./narrate.ts";
import { bodyIn, type Observation } from "./observation.ts";

export async function throughMcp(folder: string, { name, ...plan }: Plan): Promise<Observation> {
  heading("mcp", "the skillspool-mcp server, through the official client");
  const client = new Client({ name: "playground", version: "0" });
  const args = [commandOf("@skillspool/mcp"), "--source", folder, "--budget", "16000"];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" }));

  async function call(tool: string, input: Record<string, unknown>): Promise<string> {
    const [content] = (await client.callTool({ name: tool, arguments: input })).content;
    const text = content?.type === "text" ? content.text : "";
    show(`tools/call ${tool} ${JSON.stringify(input)}`, text);
    return text;
  }

  try {
    show("tools/list", namesLine((await client.listTools()).tools.map((tool) => tool.name)));
    show("prompts/list", namesLine((await client.listPrompts()).prompts.map((prompt) => `/${prompt.name}`)));
    return {
      list: client.getInstructions() ?? "",
      skill: bodyIn(await call("load_skill", { name })),
      asset: await call("read_skill_asset", { name, path: plan.asset }),
      refusal: await call("read_skill_asset", { name, path: plan.escape }),
      matched: [...(await call("match_skills", { paths: [plan.path] })).matchAll(/^- (".*?"|\S+): /gm)].map(
        ([, label = ""]) => (label.startsWith('"') ? JSON.parse(label) : label),
      ),
    };
  } finally {
    await client.close();
  }
}
