import { readFileSync } from "node:fs";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/client";
import { SkillsClient } from "@modelcontextprotocol/client/ext/skills";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Skills } from "@skillspool/core";
import { MCP, REPORT_MEMORY, SDK_SERVER } from "../commands.ts";
import { idleShare, type Job, type Sample, timed, typical } from "../sample.ts";
import { findExample } from "./library.ts";

async function withServer(
  args: string[],
  work: (client: Client, connecting: number, pid: number) => Promise<Sample>,
): Promise<Sample> {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [...REPORT_MEMORY, ...args],
    stderr: "pipe",
  });
  const log = text(transport.stderr as Readable);
  const client = new Client({ name: "bench", version: "0" });
  const [connecting] = await timed(() => client.connect(transport));
  const sample = await work(client, connecting, transport.pid as number);
  await client.close();
  return {
    ...sample,
    figures: { ...sample.figures, "peak MB": Number(/\npeak (\S+)/.exec(await log)?.[1]) },
  };
}

/** Without a cursor the client would fetch every page, so the first is asked for by hand. */
async function firstPage(client: Client, connecting: number): Promise<Sample> {
  type Page = { skills: { uri: string }[] };
  const asIs = {
    "~standard": {
      version: 1 as const,
      vendor: "bench",
      validate: (value: unknown) => ({ value: value as Page }),
    },
  };
  const [listing, page] = await timed(() => client.request({ method: "skills/list", params: {} }, asIs));
  return { figures: { time: connecting + listing }, answer: (page as Page).skills.map(({ uri }) => uri) };
}

export const mcpStart: Job = (root) => withServer([MCP, "--source", root], firstPage);

export const sdkStart: Job = async (root) => {
  const sample = await withServer([SDK_SERVER, root], firstPage);
  // The pages differ in length, and the SDK drops some skills, so only the start of its page can be in ours.
  return { ...sample, answer: sample.answer?.slice(0, 10) };
};

export const mcpCalls: Job = async (root) => {
  const { name, path } = await findExample(new Skills({ sources: [root] }));
  return withServer([MCP, "--source", root], async (client) => {
    const extension = new SkillsClient(client);
    const tool = (toolName: string, input: Record<string, unknown>) => async (): Promise<void> => {
      if ((await client.callTool({ name: toolName, arguments: input })).isError)
        throw new Error(`${toolName} failed`);
    };
    const uri = `skill://${name}/SKILL.md`;
    const calls = {
      load_skill: tool("load_skill", { name }),
      read_skill_asset: tool("read_skill_asset", { name, path }),
      search_skills: tool("search_skills", { query: name }),
      list_skills: tool("list_skills", {}),
      match_skills: tool("match_skills", { paths: ["src/a.ts"] }),
      "prompts/get": () => client.getPrompt({ name }),
      "skills/get": () => extension.get(uri),
      "resources/read": () => client.readResource({ uri }),
      "resources/directory/read": () => extension.readDirectory(`skill://${name}`),
    };
    const figures: Sample["figures"] = {};
    for (const [label, call] of Object.entries(calls)) figures[`MCP ${label}`] = await typical(21, call);
    figures["MCP prompts/list, every page"] = (await timed(() => client.listPrompts()))[0];
    figures["MCP skills/list, every page"] = (await timed(() => extension.list()))[0];
    return { figures };
  });
};

/** The milliseconds of CPU that another process has used. Only Linux tells, in hundredths of a second. */
function cpuTimeOf(pid: number): number {
  if (process.platform !== "linux") return Number.NaN;
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  // The fields are counted from the end of the program's name, which may hold spaces.
  const [user, system] = stat
    .slice(stat.lastIndexOf(")") + 2)
    .split(" ")
    .slice(11);
  return (Number(user) + Number(system)) * 10;
}

export const mcpIdle: Job = (root) =>
  withServer([MCP, "--source", root], async (client, _, pid) => {
    const request = (): Promise<unknown> => client.callTool({ name: "list_skills", arguments: {} });
    return { figures: { "share of a core, %": await idleShare(request, () => cpuTimeOf(pid)) } };
  });
