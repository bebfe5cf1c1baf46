import { SkillError, type Skills } from "@skillspool/core";

/** What the scripted model asks for. It is chosen from the skills at hand, so that any folder works. */
export interface Plan {
  name: string;
  /** A text file of that skill. */
  asset: string;
  /** A path out of the skill, which must be refused. */
  escape: string;
  /** A file of the user's project. */
  path: string;
}

const CANDIDATES = 50;

/** Prefers a skill with an asset. */
export async function makePlan(skills: Skills): Promise<Plan | undefined> {
  const model = skills.forModel({ maxAge: Infinity });
  const entries = (await model.snapshot()).skills;
  const pattern = entries.flatMap(({ globs }) => globs).find((glob) => !glob.startsWith("!"));
  let plan: Plan | undefined;
  for (const { name } of entries.slice(0, CANDIDATES)) {
    const asset = await findTextAsset(model, name);
    if (asset === undefined) continue;
    const candidate = { name, asset, escape: "../outside.txt", path: examplePath(pattern) };
    if (!/^skill\.md$/i.test(asset)) return candidate;
    plan ??= candidate;
  }
  return plan;
}

/** A skill's own file will do, if it has no other. It gives nothing for a skill that cannot be read. */
async function findTextAsset(skills: Skills, name: string): Promise<string | undefined> {
  try {
    const { path } = await skills.read(name);
    const assets = (await skills.listAssets(name)).filter((each) =>
      /\.(?:md|txt|json|ya?ml|py|sh)$/.test(each),
    );
    for (const each of [...assets.slice(0, 5), path.slice(-"SKILL.md".length)]) {
      if ((await skills.readAsset(name, each)).content) return each;
    }
  } catch (error) {
    if (!(error instanceof SkillError)) throw error;
  }
  return undefined;
}

function examplePath(pattern = "README.md"): string {
  return pattern
    .replace(/\{([^,{}]*)[^{}]*\}/g, "$1")
    .replace(/\*\*\//g, "src/")
    .replace(/\/$/, "/*")
    .replace(/\*+/g, "example")
    .replace(/^\.?\//, "");
}
