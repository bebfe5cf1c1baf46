import { type McpRequestContext, McpServer } from "@modelcontextprotocol/server";
import { type Diagnostic, InvalidSourceError, type Locate, type Skills } from "@skillspool/core";
import { hostInstructions, perView, portableName, toolsOf } from "@skillspool/core/adapter";
import manifest from "../../package.json" with { type: "json" };
import { Extension } from "./extension.ts";
import { ExtensionSource } from "./extension-source.ts";
import { Outbox } from "./outbox.ts";
import { registerPrompts } from "./prompts.ts";
import { reportingOnce } from "./reporter.ts";
import { servedNames } from "./served-names.ts";
import { skillUri } from "./skill-uri.ts";
import { registerTools } from "./tools.ts";

/** Options for {@link skillsServerFactory}. */
export interface SkillsServerOptions {
  /** The most characters that `instructions` may take. Default 4,096. */
  budget?: number;
  /** Says where the host finds a skill's folder and files. Without it, results and prompts show `skill://` URIs. */
  locate?: Locate;
  /** Is told once of each problem, and of each skill that the extension cannot serve. Paths in it are real. */
  onDiagnostic?: (diagnostic: Diagnostic) => void;
  /** Is told when a source fails a request. The source's own error is its `cause`, which no client sees. */
  onError?: (error: InvalidSourceError) => void;
}

/** Makes a server for one connection, or for the one HTTP request that `context` has. */
export type ServerFactory = (context?: Pick<McpRequestContext, "requestInfo">) => Promise<McpServer>;

/**
 * Gives a factory for the SDK's `createMcpHandler` or `serveStdio`. Each server that it makes has the five tools,
 * a prompt for each skill and the skills extension, and may be given more. They share scans and keep no session.
 */
export function skillsServerFactory(source: Skills, options: SkillsServerOptions = {}): ServerFactory {
  return serverFactory(source, { ...options, showsPaths: false, outbox: new Outbox() });
}

/** The same with what only the command sets. A host that started the server is on its machine, so it is shown real paths. */
export function serverFactory(
  source: Skills,
  options: SkillsServerOptions & { showsPaths: boolean; outbox: Outbox },
): ServerFactory {
  const { showsPaths, outbox } = options;
  const live = source.live();
  const report = reportingOnce(options.onDiagnostic);
  const names = servedNames(report);
  const instructionsOf = perView((view) => {
    view.settled.snapshot.diagnostics.forEach(report);
    return hostInstructions(view.forModel().skills, options.budget);
  });
  // A tool asks in the middle of a call, which has had its scan.
  const toUri = (name: string, path: string): Promise<string> =>
    live.withMaxAge(Infinity).withView((view) => {
      const entry = view.find(name)?.entry;
      const served = entry && names(view).get(portableName(entry));
      return skillUri(served && served.skill === entry ? served.name : name, path);
    });

  const locate = showsPaths ? undefined : (options.locate ?? toUri);
  const tellOfFailure = (error: unknown): never => {
    if (error instanceof InvalidSourceError) options.onError?.(error);
    throw error;
  };

  return async (context) => {
    const pinned = live.pinned();
    const instructions = await pinned.withView(instructionsOf).catch(unavailable);
    // Over HTTP a server lasts for one request, so the view that it was made with serves for all of it.
    const base = context?.requestInfo ? pinned : live;
    const skills = { withView: (answer, name) => base.withView(answer, name).catch(tellOfFailure) } as Skills;
    const extension = new Extension({
      source: new ExtensionSource(skills, names, report),
      onWarning: ({ path, message }) => report({ severity: "warning", code: "not-served", message, path }),
    });
    const server = new McpServer(
      { name: "skillspool", version: manifest.version },
      {
        instructions: instructions || undefined,
        capabilities: { prompts: { listChanged: true } },
        extensions: [extension],
      },
    );
    registerTools(server, toolsOf(skills, { locate }));
    registerPrompts(server, skills, locate);
    outbox.guard(server, context?.requestInfo ? "closed" : "sent");
    return server;
  };
}

/** The server still starts, so that each call can say what is wrong and work again once the source is back. */
function unavailable(error: unknown): string {
  if (!(error instanceof InvalidSourceError)) throw error;
  return "The skills could not be read when this client connected. Call list_skills to try again.";
}
