import { parseArgs } from "node:util";
import { parseCount, shownSource } from "@skillspool/core/adapter/command-line";

const TOKEN_VARIABLE = "SKILLSPOOL_MCP_TOKEN";

export const HELP = `Serve Agent Skills to an MCP host, over stdio or Streamable HTTP.

Usage:
  skillspool-mcp [--source DIR]… [--include GLOB]… [--ignore GLOB]… [--http [--port N] [--host H]]

Options:
  -s, --source DIR       A folder, an archive, a site's URL, git+URL#REF or github:OWNER/REPO#REF; may be repeated.
                         Default over stdio: the standard folders
      --allow-origin URL Another origin that a site may lead to; may be repeated
      --include GLOB     Serve only skills whose name matches
      --ignore GLOB      Leave out skills whose name matches
      --budget N         The most characters for the instructions, which list the skills. Default: 4096
      --http             Serve HTTP at /mcp, with a health check at /health. It needs --source
      --port N           Default: 3000. 0 picks a free port
      --host H           The address to bind. Default: 127.0.0.1. Beyond loopback it needs a token
      --allow-host NAME  Another name to accept in the Host and Origin headers; may be repeated
  -h, --help             Show this help
  -v, --version          Show the version

Environment:
  ${TOKEN_VARIABLE}   The bearer token that HTTP clients must send`;

const OPTIONS = {
  source: { type: "string", multiple: true, short: "s" },
  "allow-origin": { type: "string", multiple: true },
  include: { type: "string", multiple: true },
  ignore: { type: "string", multiple: true },
  budget: { type: "string" },
  http: { type: "boolean" },
  port: { type: "string" },
  host: { type: "string" },
  "allow-host": { type: "string", multiple: true },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

export interface HttpSettings {
  host: string;
  port: number;
  allowedHosts: string[];
  token: string | undefined;
}

export interface Settings {
  show: "help" | "version" | undefined;
  source: string[] | undefined;
  "allow-origin": string[] | undefined;
  include: string[] | undefined;
  ignore: string[] | undefined;
  budget: number | undefined;
  http: HttpSettings | undefined;
}

/** @throws TypeError for a wrong call, as `parseArgs` does. */
export function readSettings(args: string[], env: NodeJS.ProcessEnv): Settings {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (positionals.length > 0)
    throw new TypeError(
      `unexpected argument: ${shownSource(positionals[0] ?? "")}. To name a folder, use --source DIR.`,
    );
  const { source, include, ignore, host = "127.0.0.1", "allow-host": allowedHosts = [] } = values;
  const show = values.help ? "help" : values.version ? "version" : undefined;
  const settings: Settings = {
    show,
    source,
    "allow-origin": values["allow-origin"],
    include,
    ignore,
    budget: parseCount("budget", values.budget),
    http: undefined,
  };
  if (show) return settings;
  if (!values.http) {
    if (values.port ?? values.host ?? values["allow-host"])
      throw new TypeError("--port, --host and --allow-host need --http.");
    return settings;
  }

  const token = env[TOKEN_VARIABLE]?.trim() || undefined;
  const port = parseCount("port", values.port) ?? 3000;
  if (port > 65_535) throw new TypeError("--port must be from 0 to 65535.");
  if (!source)
    throw new TypeError("--http needs --source DIR, so that no private skill is served by accident.");
  if (!token && !["127.0.0.1", "::1", "localhost"].includes(host)) {
    throw new TypeError(
      `--host ${host} needs a bearer token. Set ${TOKEN_VARIABLE} to a long random secret.`,
    );
  }
  return { ...settings, http: { host, port, allowedHosts: allowedHosts.map(hostnameOf), token } };
}

function hostnameOf(name: string): string {
  const url = name.includes("://") ? name : `http://${name}`;
  if (URL.canParse(url)) return new URL(url).hostname;
  throw new TypeError(`--allow-host takes a name such as skills.example.com, not "${name}".`);
}
