import { type McpRequestContext, McpServer } from "@modelcontextprotocol/server";
import { type Diagnostic, InvalidSourceError, type Locate, type Skills } from "@skillspool/core";
import { ServedSkills } from "@skillspool/core/adapter/serving";
import manifest from "../../package.json" with { type: "json" };
import { clientName } from "./client-name.ts";
import { Extension } from "./extension.ts";
import { ExtensionSource } from "./extension-source.ts";
import { Outbox } from "./outbox.ts";
import { registerPrompts } from "./prompts.ts";
import { reportingOnce } from "./reporter.ts";
import { SKILL_FORMAT } from "./skill-format.ts";
import { registerTools } from "./tools.ts";

/** Options for {@link skillsServerFactory}. */
export interface SkillsServerOptions {
  /** The most characters that `instructions` may take. Default 4,096. */
  budget?: number;
  /** Says where the host finds a skill's folder and files. Without it, results and prompts show `skill://` URIs. */
  locate?: Locate;
  /** Gets each diagnostic once, and one for each skill that the extension cannot serve. Paths in it are real. */
  onDiagnostic?: (diagnostic: Diagnostic) => void;
  /** Is called when a source fails a request. The source's own error is its `cause`, which no client sees. */
  onError?: (error: InvalidSourceError) => void;
}

/** Makes a server for one connection, or for the one HTTP request that `context` has. */
export type ServerFactory = (context?: Pick<McpRequestContext, "requestInfo">) => Promise<McpServer>;

/**
 * Returns a factory for the SDK's `createMcpHandler` or `serveStdio`. Each server that it makes has the five tools,
 * a prompt for each skill and the skills extension, and may be given more. They share scans and keep no session.
 *
 * @example
 * ```ts
 * const handler = createMcpHandler(skillsServerFactory(new Skills({ sources: ["./skills"] })));
 * const response = await handler.fetch(request);
 * ```
 */
export function skillsServerFactory(source: Skills, options: SkillsServerOptions = {}): ServerFactory {
  return serverFactory(source, { ...options, showsPaths: false, outbox: new Outbox() });
}

/** `skillsServerFactory` with the command's own options. Over stdio the host is on this machine, so it gets real paths. */
export function serverFactory(
  source: Skills,
  options: SkillsServerOptions & { showsPaths: boolean; outbox: Outbox },
): ServerFactory {
  const live = source.live();
  const report = reportingOnce(options.onDiagnostic);
  let shared: ServedSkills | undefined;

  return async (context) => {
    shared ??= ServedSkills.create(live, { ...options, format: SKILL_FORMAT, onDiagnostic: report });
    // Over HTTP a server lasts for one request, so its instructions and its answer share a scan.
    const skills = context?.requestInfo ? shared.pinned() : shared;
    const instructions = await skills.instructions().catch(unavailable);
    const extension = new Extension({
      source: new ExtensionSource(skills, (request) => clientName(server.server, request)),
      onWarning: ({ path, message }) => report({ severity: "warning", code: "not-served", message, path }),
    });
    const server: McpServer = new McpServer(
      { name: "skillspool", version: manifest.version },
      {
        instructions: instructions || undefined,
        capabilities: { prompts: { listChanged: true } },
        extensions: [extension],
      },
    );
    registerTools(server, skills.tools());
    registerPrompts(server, skills);
    options.outbox.guard(server, context?.requestInfo ? "closed" : "sent");
    return server;
  };
}

/** The server still starts, so that each call can say what is wrong and work again once the source is back. */
function unavailable(error: unknown): string {
  if (!(error instanceof InvalidSourceError)) throw error;
  return "The skills could not be read when this client connected. Call list_skills to try again.";
}
