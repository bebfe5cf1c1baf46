import type { SkillEntry } from "@skillspool/core";
import type { JSX } from "preact";

export function Badges({
  skill,
}: {
  skill: Pick<SkillEntry, "alwaysApply" | "modelInvocable">;
}): JSX.Element {
  return (
    <>
      {skill.alwaysApply && <span class="badge accent">always applies</span>}
      {!skill.modelInvocable && <span class="badge warning">hidden from the model</span>}
    </>
  );
}
