// The part of `@skillspool/core/workspace` that needs only web APIs. It is the whole entry in runtimes without Node.
export type {
  CommandOutput,
  CommandResult,
  Workspace,
  WorkspaceFile,
  Workspaces,
} from "../model/workspace.ts";
export type { AgentToolOptions } from "./agent-tools.ts";
export { type WorkspaceCall, type WorkspaceOptions, workspaceTools } from "./workspace-tools.ts";
