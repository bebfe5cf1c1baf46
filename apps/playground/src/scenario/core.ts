import { renderCatalog, type Skills } from "@skillspool/core";
import type { Plan } from "../agent/plan.ts";
import { heading, namesLine, show } from "./narrate.ts";
import type { Observation } from "./observation.ts";

export async function throughCore(all: Skills, plan: Plan): Promise<Observation> {
  heading("core", "the library");
  const skills = all.forModel();
  const [name, asset, outside, path] = [plan.name, plan.asset, plan.escape, plan.path].map((each) =>
    JSON.stringify(each),
  );

  const list = renderCatalog(await skills.list()).text;
  show(`renderCatalog(await skills.list()): what a model gets, in ${list.length} characters`, list, 8);
  const skill = await skills.read(plan.name);
  show(`skills.read(${name})`, skill.body, 2);
  const { content = "" } = await skills.readAsset(plan.name, plan.asset);
  show(`skills.readAsset(${name}, ${asset})`, content, 2);
  const refusal = await skills.readAsset(plan.name, plan.escape).then(
    () => "",
    (error: Error) => error.message,
  );
  show(`skills.readAsset(${name}, ${outside})`, refusal);
  const matched = (await skills.matchSkills([plan.path])).map((each) => each.name);
  show(`skills.matchSkills([${path}])`, namesLine(matched));
  return { list, skill: skill.body, asset: content, refusal, matched };
}
