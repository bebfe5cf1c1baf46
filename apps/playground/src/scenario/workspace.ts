import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SkillError } from "@skillspool/core";
import { localWorkspace } from "@skillspool/core/workspace";
import { aiSdkSkills } from "@skillspool/middleware/ai-sdk";
import { generateText, stepCountIs, wrapLanguageModel } from "ai";
import { type Move, mockModel, textOf } from "../agent/mock-model.ts";
import { skillsFolder } from "../folder.ts";
import { heading, show } from "./narrate.ts";

const FILE = "cities.csv";
const TABLE = "city,people\nOslo,709000\nBergen,\nBodø,about 53000\n";

/** The scripted model. It takes the skill's folder, its command and its output file from the text that it loaded. */
function nextMove([loaded, ran, report]: string[]): Move {
  if (loaded === undefined) return { tool: "load_skill", input: { name: "profile-csv" } };
  const folder = /^Folder: (.+)/m.exec(loaded)?.[1];
  const [, program, script] = /Run `(\S+) (\S+)/.exec(loaded) ?? [];
  if (ran === undefined)
    return { tool: "bash", input: { command: `${program} '${folder}/${script}' ${FILE}` } };
  const path = /writes its table to `(.+?)`/.exec(loaded)?.[1];
  return report === undefined ? { tool: "read_file", input: { path } } : `The profile is in ${path}.`;
}

/** It uses an example skill whatever the folder, since a tour must not run a script that no one has chosen. */
export async function carryOutExample(): Promise<string[]> {
  heading("workspace", `the agent carries an example skill out on ${FILE}, in bubblewrap`);
  const folder = mkdtempSync(join(tmpdir(), "skillspool-tour-"));
  try {
    const workspace = localWorkspace(folder);
    await workspace.writeFiles([{ path: FILE, bytes: new TextEncoder().encode(TABLE) }]);
    const { middleware, tools } = aiSdkSkills(skillsFolder(undefined), { workspace });
    const moves: Move[] = [];
    let results: string[] = [];
    const model = mockModel((prompt) => {
      results = prompt.filter(({ role }) => role === "tool").map(textOf);
      const move = nextMove(results);
      moves.push(move);
      return move;
    });
    const agent = { model: wrapLanguageModel({ model, middleware }), tools, stopWhen: stepCountIs(4) };
    await generateText({ ...agent, prompt: `Profile ${FILE}.` });

    for (const [index, move] of moves.entries()) {
      if (typeof move === "string") show("the model answers", move);
      else {
        const call = `the model calls ${move.tool} ${Object.values(move.input).join(" ")}`;
        show(call.replace(workspace.folder, "."), results[index] ?? "", move.tool === "read_file" ? 4 : 3);
      }
    }
    return results.at(-1)?.includes("| people |")
      ? []
      : [`the skill was not carried out: ${results.join("\n")}`];
  } catch (error) {
    if (!(error instanceof SkillError && error.code === "no-sandbox")) throw error;
    // One sentence to a line, so that the fix is not cut off.
    show("skipped", error.message.replaceAll(". ", ".\n"), Infinity);
    return [];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
