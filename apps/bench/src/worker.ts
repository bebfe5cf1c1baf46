// Runs one job in a fresh process: worker.js GROUP JOB ROOT
import type { Job } from "./sample.ts";

const GROUPS = {
  loading: () => import("./jobs/loading.ts"),
  matching: () => import("./jobs/matching.ts"),
  searching: () => import("./jobs/searching.ts"),
  requests: () => import("./jobs/requests.ts"),
  live: () => import("./jobs/live.ts"),
  library: () => import("./jobs/library.ts"),
  workspace: () => import("./jobs/workspace.ts"),
  cli: () => import("./jobs/cli.ts"),
  mcp: () => import("./jobs/mcp.ts"),
};

export type Group = keyof typeof GROUPS;

const [group, name = "", root = ""] = process.argv.slice(2);
const jobs = (await GROUPS[group as Group]()) as unknown as Record<string, Job>;
const sample = await jobs[name]?.(root);
// Peers print too, so the result is the last line.
console.log(`\n${JSON.stringify(sample)}`);
