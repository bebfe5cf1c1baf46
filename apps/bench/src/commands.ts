import { fileURLToPath } from "node:url";

const near = (path: string, base = import.meta.url): string => fileURLToPath(new URL(path, base));

export const CLI = near("bin/skillspool.cjs", import.meta.resolve("@skillspool/cli/package.json"));
export const MCP = near("bin/skillspool-mcp.js", import.meta.resolve("@skillspool/mcp/package.json"));
export const OPENSKILLS = near("../node_modules/openskills/dist/cli.js");
export const SDK_SERVER = near("sdk-server.js");
export const WORKER = near("worker.js");
export const REPORT_MEMORY = ["--import", new URL("report-memory.js", import.meta.url).href];
