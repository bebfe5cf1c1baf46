import { McpServer } from "@modelcontextprotocol/server";
import { SkillsExtension } from "@modelcontextprotocol/server/ext/skills";
import {
  type Diagnostic,
  InvalidSourceError,
  LIVE_MAX_AGE,
  renderCatalog,
  type Skills,
} from "@skillspool/core";
import { skillTools } from "@skillspool/core/tools";
import manifest from "../../package.json" with { type: "json" };
import { ExtensionSource } from "./extension-source.ts";
import { perSnapshot } from "./per-snapshot.ts";
import { registerPrompts } from "./prompts.ts";
import { reportingOnce } from "./reporter.ts";
import { serveNames } from "./served-names.ts";
import { skillUri } from "./skill-uri.ts";
import { registerTools } from "./tools.ts";

/** Options for {@link skillsServerFactory}. */
export interface SkillsServerOptions {
  /** The most characters that the list in `instructions` may take. Default 16,000. */
  budget?: number;
  /** Is told once of each problem, and of each skill that the extension cannot serve. Paths in it are real. */
  onDiagnostic?: (diagnostic: Diagnostic) => void;
}

/**
 * Gives a factory for the SDK's `createMcpHandler` or `serveStdio`. Each server that it makes has the five tools,
 * a prompt for each skill and the skills extension, and may be given more. They share scans and keep no session.
 */
export function skillsServerFactory(
  source: Skills,
  options: SkillsServerOptions = {},
): () => Promise<McpServer> {
  const skills = source.withMaxAge(LIVE_MAX_AGE);
  const report = reportingOnce(options.onDiagnostic);
  const names = perSnapshot(skills, (snapshot) => serveNames(snapshot, report));
  const locate = async (name: string, path: string): Promise<string> =>
    skillUri((await names()).sorted.find(({ skill }) => skill.name === name)?.name ?? name, path);
  const tools = skillTools(skills, { locate });
  const extension = new SkillsExtension({
    source: new ExtensionSource(skills, names, report),
    onWarning: ({ path, message }) => report({ severity: "warning", code: "not-served", message, path }),
  });
  const instructions = perSnapshot(skills, (snapshot) => {
    snapshot.diagnostics.forEach(report);
    const usable = snapshot.skills.filter((skill) => skill.modelInvocable);
    return renderCatalog(usable, { budget: options.budget }).text;
  });

  return async () => {
    const server = new McpServer(
      { name: "skillspool", version: manifest.version },
      {
        instructions: (await instructions().catch(unavailable)) || undefined,
        capabilities: { prompts: { listChanged: true } },
        extensions: [extension],
      },
    );
    registerTools(server, tools);
    registerPrompts(server, skills);
    return server;
  };
}

/** The server still starts, so that each call can say what is wrong and work again once the source is back. */
function unavailable(error: unknown): string {
  if (!(error instanceof InvalidSourceError)) throw error;
  return "The skills could not be read when this client connected. Call list_skills to try again.";
}
