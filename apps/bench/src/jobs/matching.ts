import { type Job, timed } from "../sample.ts";
import { projectPaths } from "../trees.ts";

const PATHS = 10_000;

/** The first call after a scan, as the peer is given its patterns. With `maxAge: 0` a rescan comes on top. */
export const match: Job = async (root) => {
  const { Skills } = await import("@skillspool/core");
  const skills = new Skills({ sources: [root] });
  const paths = projectPaths(PATHS);
  await skills.list();
  const [time, matched] = await timed(() => skills.withMaxAge(Infinity).matchSkills(paths));
  return { figures: { time }, answer: matched.map(({ name }) => name) };
};

export const plainPicomatch: Job = async (root) => {
  const { Skills } = await import("@skillspool/core");
  const { default: picomatch } = await import("picomatch");
  const { skills } = await new Skills({ sources: [root] }).snapshot();
  const paths = projectPaths(PATHS);
  const [time, matched] = await timed(() =>
    skills.filter(({ globs }) => {
      const isMatch = picomatch(globs, { dot: true });
      return paths.some((path) => isMatch(path));
    }),
  );
  return { figures: { time }, answer: matched.map(({ name }) => name) };
};
