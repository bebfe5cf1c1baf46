import type { CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { SkillError } from "@skillspool/core";
import { uncheckedSchema } from "@skillspool/core/adapter";
import { type SkillTool, toolContent } from "@skillspool/core/tools";

const READ_ONLY = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };

/** Without these, Claude Code hides the tools behind a search, and shows only a preview of a long result. */
const HOST_HINTS = { "anthropic/alwaysLoad": true, "anthropic/maxResultSizeChars": 100_000 };

export function registerTools(server: McpServer, tools: SkillTool[]): void {
  for (const tool of tools) {
    const { name, description } = tool;
    const inputSchema = uncheckedSchema(tool);
    server.registerTool(
      name,
      { description, inputSchema, annotations: READ_ONLY, _meta: HOST_HINTS },
      (input) => call(tool, input),
    );
  }
}

async function call(tool: SkillTool, input: unknown): Promise<CallToolResult> {
  try {
    const content = toolContent(await tool.execute(input));
    return {
      content: [
        content.type === "text"
          ? content
          : { type: "image", data: content.data, mimeType: content.mediaType },
      ],
    };
  } catch (error) {
    if (!(error instanceof SkillError)) throw error;
    return { isError: true, content: [{ type: "text", text: error.message }] };
  }
}
