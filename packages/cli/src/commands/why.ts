import { type Candidate, explainSkill, type SkillState } from "@skillspool/core/authoring";
import { countOption, type Flags } from "../command.ts";
import { openSkills, whereItLooked } from "../open-skills.ts";
import { oneLine, paint, print, printJson, shortMessage, shortPath } from "../output.ts";

const HEADLINES: Record<SkillState, [colour: "green" | "yellow" | "red", words: string]> = {
  offered: ["green", "is offered"],
  shortened: ["yellow", "is offered, but shortened by the budget"],
  unlisted: ["yellow", "is offered, but left out of the list by the budget"],
  hidden: ["red", "is hidden from the model"],
  filtered: ["red", "is filtered out"],
  shadowed: ["red", "is shadowed"],
  unreadable: ["red", "is unreadable"],
  skipped: ["red", "is in a skipped folder"],
};

export async function why([name = ""]: string[], flags: Flags): Promise<boolean> {
  const budget = countOption("budget", flags.budget);
  const explanation = await explainSkill(await openSkills(flags), name, { paths: flags.path, budget });
  const { candidates, suggestions } = explanation;
  if (flags.json) printJson(explanation);
  else if (candidates.length > 0) print(candidates.map((each) => describe(each, name)).join("\n\n"));
  else {
    const close = suggestions.length > 0 ? oneLine(` Did you mean ${suggestions.join(" or ")}?`) : "";
    print(
      `${oneLine(name)} is not found, as a skill's name or its folder's.${close}\n${whereItLooked(flags)}`,
    );
  }
  return candidates.length > 0;
}

function describe({ name, path, line, state, message, matches }: Candidate, asked: string): string {
  const [colour, usual] = HEADLINES[state];
  // An archive or a link is skipped too, and is in no such folder.
  const words = state === "skipped" && !/skill\.md$/i.test(path) ? "is skipped" : usual;
  return [
    `${paint("bold", oneLine(name))} ${paint(colour, words)}: ${shortMessage(message)}`,
    `  file: ${oneLine(shortPath(path))}${line === undefined ? "" : `:${line}`}`,
    ...(name === asked ? [] : [`  name: it is listed as "${oneLine(name)}", so ask for it by that name`]),
    ...matches.map((each) => `  path: ${oneLine(`${each.path} ${each.message}`)}`),
  ].join("\n");
}
