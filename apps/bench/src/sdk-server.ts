// The peer for MCP: the SDK's own loader, served over stdio.
import { McpServer } from "@modelcontextprotocol/server";
import { loadSkills } from "@modelcontextprotocol/server/ext/skills/node";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const skills = await loadSkills(process.argv[2] ?? ".", { onWarning: () => {} });
serveStdio(() => new McpServer({ name: "sdk", version: "0" }, { extensions: [skills] }));
