import { readFileSync } from "node:fs";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/client";
import { SkillsClient } from "@modelcontextprotocol/client/ext/skills";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { portableName } from "@skillspool/core/authoring";
import { MCP, REPORT_MEMORY, SDK_SERVER } from "../commands.ts";
import { examplesIn } from "../examples.ts";
import { firstAndLater, idleShare, type Job, type Sample, timed } from "../sample.ts";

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

interface Page {
  skills: { uri: string }[];
  nextCursor?: string;
}

/** The SDK's client would fetch every page at once, and gives up after 64, so each is asked for by hand. */
function pageAt(client: Client, cursor?: string): Promise<Page> {
  const validate = (value: unknown): { value: Page } => ({ value: value as Page });
  const asIs = { "~standard": { version: 1 as const, vendor: "bench", validate } };
  return client.request({ method: "skills/list", params: { cursor } }, asIs) as Promise<Page>;
}

async function firstPage(client: Client, connecting: number): Promise<Sample> {
  const [listing, page] = await timed(() => pageAt(client));
  return { figures: { connecting, time: connecting + listing }, answer: page.skills.map(({ uri }) => uri) };
}

/** From spawning to the last page, and then all the pages again. */
async function everyPage(client: Client, connecting: number): Promise<Sample> {
  const listAll = async (): Promise<string[]> => {
    const uris: string[] = [];
    let cursor: string | undefined;
    do {
      const page = await pageAt(client, cursor);
      uris.push(...page.skills.map(({ uri }) => uri));
      cursor = page.nextCursor;
    } while (cursor !== undefined);
    return uris;
  };
  const [listing, answer] = await timed(listAll);
  await sleep(1000);
  return { figures: { time: connecting + listing, again: (await timed(listAll))[0] }, answer };
}

export const mcpStart: Job = (root) => withServer([MCP, "--source", root], firstPage);

export const sdkStart: Job = async (root) => {
  const sample = await withServer([SDK_SERVER, root], firstPage);
  // The pages differ in length, and the SDK drops some skills, so only the start of its page can be in ours.
  return { ...sample, answer: sample.answer?.slice(0, 10) };
};

export const mcpPages: Job = (root) => withServer([MCP, "--source", root], everyPage);

export const sdkPages: Job = (root) => withServer([SDK_SERVER, root], everyPage);

export const mcpCalls: Job = async (root) => {
  const example = await examplesIn(root);
  return withServer([MCP, "--source", root], (client) => {
    const extension = new SkillsClient(client);
    const tool = async (name: string, input: Record<string, unknown>): Promise<void> => {
      if ((await client.callTool({ name, arguments: input })).isError) throw new Error(`${name} failed`);
    };
    const uri = (round: number, path = "/SKILL.md"): string =>
      `skill://${portableName(example(round))}${path}`;
    return firstAndLater({
      "tools/list": () => client.listTools(),
      list_skills: () => tool("list_skills", {}),
      load_skill: (round) => tool("load_skill", { name: example(round).name }),
      read_skill_asset: (round) =>
        tool("read_skill_asset", { name: example(round).name, path: example(round).asset }),
      search_skills: (round) => tool("search_skills", { query: example(round).description }),
      match_skills: (round) => tool("match_skills", { paths: [`src/${round}.ts`] }),
      "prompts/list": () => client.listPrompts(),
      "prompts/get": async (round) => client.getPrompt({ name: example(round).name }),
      "skills/get": (round) => extension.get(uri(round)),
      "resources/read": (round) => client.readResource({ uri: uri(round) }),
      "resources/directory/read": (round) => extension.readDirectory(uri(round, "")),
    });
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
