import { type Job, peakMegabytes, type Sample, timed } from "../sample.ts";

function listing(time: number, importTime: number, skills: { name: string; description: string }[]): Sample {
  const figures = { time, import: importTime, "peak MB": peakMegabytes() };
  return { figures, answer: skills.map(({ name, description }) => `${name}: ${description.trim()}`) };
}

export const list: Job = async (root) => {
  const [importTime, { Skills }] = await timed(() => import("@skillspool/core"));
  const [time, skills] = await timed(() => new Skills({ sources: [root] }).list());
  return listing(time, importTime, skills);
};

export const catalog: Job = async (root) => {
  const [importTime, { SkillCatalog }] = await timed(() => import("@skillspool/core"));
  const [time, skills] = await timed(() => new SkillCatalog([root]).listSkills());
  return listing(time, importTime, skills);
};

export const strands: Job = async (root) => {
  const [importTime, { Skill }] = await timed(() => import("@strands-agents/sdk/vended-plugins/skills"));
  const [time, skills] = await timed(() => Skill.fromDirectory(root));
  return listing(time, importTime, skills);
};

export const validate: Job = async (root) => {
  const { validatePaths } = await import("@skillspool/core/authoring");
  const [time, { files }] = await timed(() => validatePaths([root]));
  return { figures: { time }, answer: [`${files} files`] };
};

export const skillsRef: Job = async (root) => {
  const { readdirSync } = await import("node:fs");
  const reference = await import("skills-ref");
  const [time, files] = await timed(async () => {
    const folders = readdirSync(root);
    for (const folder of folders) await reference.validate(`${root}/${folder}`);
    return folders.length;
  });
  return { figures: { time }, answer: [`${files} files`] };
};
