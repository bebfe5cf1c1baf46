import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { Skills } from "@skillspool/core";
import { remote } from "@skillspool/core/remote";
import type { ModelOptions } from "@skillspool/core/testing";
import { skillsFolder } from "../folder.ts";

export const HELP = `playground [DIR or URL]… [OPTIONS]

Serves a page on loopback that explores these skills, or the examples. It changes none of them.

  --port N           Default: a free one
  --project DIR      What absolute match paths are relative to. Default: where you typed the command
  --allow-scripts    Let the agent run the skills' scripts, in bubblewrap
  --model NAME       Let the agent be this model, with --base-url
  --base-url URL     Its OpenAI-compatible API. The key comes from SKILLSPOOL_API_KEY or OPENAI_API_KEY`;

export interface Settings {
  skills: Skills;
  /** Each source as it may be shown, and those that are folders. */
  sources: string[];
  folders: string[];
  project: string;
  port: number;
  allowsScripts: boolean;
  model: ModelOptions | undefined;
}

/** It gives nothing if help was asked for. */
export function readSettings(args: string[]): Settings | undefined {
  const text = { type: "string" } as const;
  const { values, positionals } = parseArgs({
    args,
    options: {
      port: text,
      project: text,
      model: text,
      "base-url": text,
      "allow-scripts": { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
    allowPositionals: true,
  });
  if (values.help) return undefined;
  const { model: name, "base-url": baseUrl } = values;
  if (!name !== !baseUrl) throw new TypeError("give --model and --base-url together.");
  const sources = (positionals.length > 0 ? positionals : [""]).map((each) =>
    /^https?:\/\//i.test(each) ? remote(each) : skillsFolder(each),
  );
  const project = resolve(process.env.INIT_CWD ?? ".", values.project ?? ".");
  const apiKey = (process.env.SKILLSPOOL_API_KEY || process.env.OPENAI_API_KEY)?.trim();
  return {
    skills: new Skills({ sources, cwd: project }).live(),
    sources: sources.map((each) => (typeof each === "string" ? each : each.location)),
    folders: sources.filter((each) => typeof each === "string"),
    project,
    port: Number(values.port ?? 0),
    allowsScripts: values["allow-scripts"] === true,
    model: name && baseUrl ? { name, baseUrl, apiKey } : undefined,
  };
}
