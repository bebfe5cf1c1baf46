import { parseCount } from "@skillspool/core/adapter/command-line";

/** One option, as `util.parseArgs` takes it, with its help. */
export interface Option {
  type: "string" | "boolean";
  multiple?: boolean;
  short?: string;
  /** What the help calls its value. */
  value?: string;
  help: string;
}

/** The options of a call. Each command reads those that it declares. */
export interface Flags {
  source?: string[];
  include?: string[];
  ignore?: string[];
  "allow-origin"?: string[];
  json?: boolean;
  help?: boolean;
  limit?: string;
  budget?: string;
  path?: string[];
  strict?: boolean;
  fix?: boolean;
  "dry-run"?: boolean;
  format?: string;
  all?: boolean;
  description?: string;
  out?: string;
  "skip-broken"?: boolean;
  "include-ignored"?: boolean;
  model?: string;
  "base-url"?: string;
  workdir?: string;
  unsandboxed?: boolean;
  network?: boolean;
  "read-only"?: string[];
  interpreter?: string[];
  env?: string[];
  environment?: string[];
  timeout?: string;
  rest?: string[];
}

/** Runs a command, and says whether it succeeded. */
export type Run = (args: string[], flags: Flags) => Promise<boolean>;

export interface Command {
  /** Its arguments, as the help shows them. */
  usage: string;
  /** The fewest and the most arguments. */
  arity: [number, number];
  /** Whether the words after a `--` are passed on, as `flags.rest`. */
  takesRest?: boolean;
  summary: string;
  details?: string;
  options?: { [Name in keyof Flags]?: Option };
  examples: string[];
  run: Run;
}

/** The command was called wrongly. */
export class UsageError extends Error {}

/** Reads an option that counts something. */
export function countOption(name: string, value: string | undefined): number | undefined {
  try {
    return parseCount(name, value);
  } catch (cause) {
    throw new UsageError((cause as TypeError).message, { cause });
  }
}
