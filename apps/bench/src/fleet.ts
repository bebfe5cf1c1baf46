// Puts the nginx example of docs/mcp.md in front of two replicas on loopback, and checks every answer while
// skills are edited and one replica is stopped. It needs Linux and nginx. Usage: fleet.js [SECONDS]
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { MCP } from "./commands.ts";
import { writeSkills } from "./trees.ts";

const CLIENTS = 50;
const EDITED = 10;
const TOKEN = crypto.randomUUID();
const seconds = Number(process.argv[2] ?? 60);
const scratch = mkdtempSync(join(tmpdir(), "skillspool-fleet-"));
const root = join(scratch, "skills");
const children: ChildProcess[] = [];
/** When each version of the edited skills was on disk. */
const writtenAt: number[] = [];

function writeVersion(): void {
  for (let index = 0; index < EDITED; index++) {
    const folder = join(root, `edited-${index}`);
    const version = `version ${writtenAt.length}`;
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, ".next"),
      `---\nname: edited-${index}\ndescription: ${version}\n---\n${version}\n`,
    );
    renameSync(join(folder, ".next"), join(folder, "SKILL.md"));
  }
  writtenAt.push(Date.now());
}

async function startReplica(): Promise<{ child: ChildProcess; port: string }> {
  const args = [MCP, "--http", "--port", "0", "--source", root];
  const child = spawn(process.execPath, args, { env: { ...process.env, SKILLSPOOL_MCP_TOKEN: TOKEN } });
  children.push(child);
  const [line] = await once(child.stderr, "data");
  child.stderr.pipe(process.stderr);
  return { child, port: /:(\d+)\/mcp/.exec(String(line))?.[1] ?? "" };
}

async function startNginx(ports: string[]): Promise<URL> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const address = `127.0.0.1:${(probe.address() as AddressInfo).port}`;
  probe.close();
  const manual = readFileSync(new URL("../../../docs/mcp.md", import.meta.url), "utf8");
  const example = (/```nginx\n([\s\S]*?)```/.exec(manual)?.[1] ?? "")
    .replace(/127\.0\.0\.1:300([12])/g, (_, replica) => `127.0.0.1:${ports[replica - 1]}`)
    .replace("127.0.0.1:8080", address);
  const config = `daemon off; pid nginx.pid; events { worker_connections 1024; } http { access_log off; ${example} }`;
  writeFileSync(join(scratch, "nginx.conf"), config);
  children.push(spawn("nginx", ["-p", scratch, "-c", "nginx.conf", "-e", "error.log"], { stdio: "inherit" }));
  await sleep(500);
  return new URL(`http://${address}/mcp`);
}

/** An answer is right if it is about the skill asked for, and misses no edit that was a second old. */
async function askUntil(end: number, url: URL, id: number): Promise<{ asked: number; wrong: string[] }> {
  const client = new Client(
    { name: "fleet", version: "0" },
    id % 2 ? { versionNegotiation: { mode: "auto" } } : {},
  );
  await client.connect(
    new StreamableHTTPClientTransport(url, {
      requestInit: { headers: { authorization: `Bearer ${TOKEN}` } },
    }),
  );
  const result = { asked: 0, wrong: [] as string[] };
  for (; Date.now() < end; result.asked++) {
    const name = `edited-${(id + result.asked) % EDITED}`;
    const oldest = writtenAt.findLastIndex((time) => time < Date.now() - 1000);
    const calls = [
      () => client.callTool({ name: "load_skill", arguments: { name } }),
      () => client.callTool({ name: "search_skills", arguments: { query: name, limit: 1 } }),
      () => client.readResource({ uri: `skill://${name}/SKILL.md` }),
      () => client.getPrompt({ name }),
    ];
    const answer = await calls[result.asked % calls.length]?.().then(
      JSON.stringify,
      (error) => `failed: ${error}`,
    );
    const version = Number(/version (\d+)/.exec(answer ?? "")?.[1]);
    if (!answer?.includes(name) || !(version >= oldest)) result.wrong.push(String(answer));
  }
  await client.close();
  return result;
}

function megabytes({ pid }: ChildProcess): number {
  return Math.round(Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024);
}

try {
  chmodSync(scratch, 0o755);
  writeSkills(root, 1000);
  writeVersion();
  const [kept, stopped] = await Promise.all([startReplica(), startReplica()]);
  const url = await startNginx([kept.port, stopped.port]);
  const memory: number[] = [];
  const timers = [
    setInterval(writeVersion, 300),
    setInterval(() => memory.push(megabytes(kept.child)), seconds * 100),
  ];
  setTimeout(() => stopped.child.kill("SIGTERM"), seconds * 500);
  const end = Date.now() + seconds * 1000;
  const results = await Promise.all(Array.from({ length: CLIENTS }, (_, id) => askUntil(end, url, id)));
  for (const timer of timers) clearInterval(timer);

  const wrong = results.flatMap((result) => result.wrong);
  console.log(
    `${results.reduce((sum, { asked }) => sum + asked, 0)} requests, ${wrong.length} wrong or failed`,
    wrong.slice(0, 3),
  );
  console.log(
    `The stopped replica exited ${stopped.child.exitCode}. The other's memory in MB: ${memory.join(", ")}`,
  );
  process.exitCode = wrong.length === 0 && stopped.child.exitCode === 0 ? 0 : 1;
} finally {
  for (const child of children) child.kill();
  rmSync(scratch, { recursive: true });
}
