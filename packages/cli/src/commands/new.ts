import { join } from "node:path";
import { standardSources } from "@skillspool/core";
import { isAddress } from "@skillspool/core/adapter/command-line";
import { createSkill } from "@skillspool/core/authoring";
import { type Flags, UsageError } from "../command.ts";
import { asUsage } from "../open-skills.ts";
import { note, oneLine, print, printJson, shortPath } from "../output.ts";

export async function create([name = ""]: string[], flags: Flags): Promise<boolean> {
  const source = flags.source?.[0] ?? standardSources({ home: false })[0] ?? join(".agents", "skills");
  if (isAddress(source)) throw new UsageError("new writes into a folder, not a site or a repository.");
  const path = asUsage(() => createSkill(source, name, flags.description));
  if (flags.json) printJson({ name, path });
  else print(oneLine(shortPath(path)));
  note(
    `Created. Write its ${flags.description ? "" : "description and "}steps, then run skillspool validate.\n` +
      "To check that it gets chosen, list some requests in eval_queries.json beside it, and run skillspool test.",
  );
  return true;
}
