import type { Group } from "./worker.ts";

/** Jobs that are run in turn, and the rows that are made of their figures. */
export interface Contest {
  id: string;
  group: Group;
  ours: string;
  /**
   * Each row sets one of our figures beside the same figure of a peer's job, or beside `peerFigure` if one job times both.
   * Without rows, ours stand alone.
   */
  rows?: { work: string; figure: string; peer: string; job: string; peerFigure?: string }[];
  /** Whether it runs on the tree of skills with globs, rather than on each library. */
  onGlobs?: boolean;
  /** Slow contests are run fewer times. */
  slow?: boolean;
  /** Whether it runs a single time, with no round to warm the file cache, because it mostly waits. */
  once?: boolean;
  /** Whether its jobs measure held memory, and so need `gc`. */
  collects?: boolean;
}

const row = (work: string, figure: string, peer: string, job: string) => ({ work, figure, peer, job });

function bashContest(id: string, job: string, work: string): Contest {
  const rows = ["bubblewrap", "sandbox-runtime"].map((peer) => ({
    ...row(work, "bash", peer, job),
    peerFigure: peer,
  }));
  return { id, group: "workspace", ours: job, slow: true, rows };
}

export const CONTESTS: Contest[] = [
  {
    id: "list",
    group: "loading",
    ours: "list",
    rows: [
      row("First `Skills.list()`", "time", "Strands", "strands"),
      row("Peak memory when listing", "peak MB", "Strands", "strands"),
      row("Importing core", "import", "Strands", "strands"),
    ],
  },
  {
    id: "cli",
    group: "cli",
    ours: "cliList",
    rows: [row("`skillspool list`, whole process", "time", "openskills", "openskills")],
  },
  {
    id: "catalog",
    group: "loading",
    ours: "catalog",
    rows: [row("`new SkillCatalog`", "time", "Strands", "strands")],
  },
  {
    id: "match",
    group: "matching",
    ours: "match",
    onGlobs: true,
    rows: [row("`matchSkills`, 10,000 paths", "time", "picomatch", "plainPicomatch")],
  },
  {
    id: "validate",
    group: "loading",
    ours: "validate",
    rows: [row("`validatePaths`", "time", "skills-ref", "skillsRef")],
  },
  {
    id: "middleware",
    group: "requests",
    ours: "beforeModel",
    slow: true,
    rows: [
      row("`beforeModel`, a second apart", "1", "deepagents", "deepagents"),
      row("`beforeModel` with 50 messages", "50", "deepagents", "deepagents"),
      row("`beforeModel` with 500 messages", "500", "deepagents", "deepagents"),
      row("`beforeModel` with 500 messages and no id", "500, no id", "deepagents", "deepagents"),
    ],
  },
  {
    id: "search",
    group: "searching",
    ours: "search",
    slow: true,
    collects: true,
    rows: [
      row("Building the search index", "build", "plain BM25", "plainBm25"),
      row("The index's size", "held MB", "plain BM25", "plainBm25"),
      row("A query of a sentence", "query", "plain BM25", "plainBm25"),
      row("A query of a page", "task", "plain BM25", "plainBm25"),
    ],
  },
  {
    id: "mcp",
    group: "mcp",
    ours: "mcpStart",
    slow: true,
    rows: [
      row("MCP, spawn to `initialize`", "connecting", "the SDK's `loadSkills`", "sdkStart"),
      row("MCP, spawn to first page", "time", "the SDK's `loadSkills`", "sdkStart"),
      row("MCP, peak memory by then", "peak MB", "the SDK's `loadSkills`", "sdkStart"),
    ],
  },
  {
    id: "mcp-pages",
    group: "mcp",
    ours: "mcpPages",
    slow: true,
    rows: [
      row("MCP, spawn to last page", "time", "the SDK's `loadSkills`", "sdkPages"),
      row("MCP, every page again", "again", "the SDK's `loadSkills`", "sdkPages"),
    ],
  },
  bashContest("bash", "bash", "A warm `bash` call"),
  bashContest("bash-files", "bashAmongFiles", "`bash` among 10,000 files"),
  bashContest("bash-folders", "bashAmongFolders", "`bash` among 1,000 folders"),
  { id: "workspace-calls", group: "workspace", ours: "workspaceCalls", slow: true },
  { id: "conversations", group: "workspace", ours: "conversations", once: true },
  { id: "stalls", group: "library", ours: "stalls", slow: true },
  { id: "library-calls", group: "library", ours: "libraryCalls", once: true },
  { id: "middleware-calls", group: "library", ours: "middlewareCalls", once: true },
  { id: "commands", group: "cli", ours: "cliCommands", slow: true },
  { id: "mcp-calls", group: "mcp", ours: "mcpCalls", once: true },
  { id: "edits", group: "live", ours: "edits", slow: true },
  { id: "idle-agent", group: "live", ours: "agentIdle", once: true },
  { id: "idle-mcp", group: "mcp", ours: "mcpIdle", once: true },
  { id: "tenants", group: "live", ours: "tenants", slow: true, collects: true },
];
