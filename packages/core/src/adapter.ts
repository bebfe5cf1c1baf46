/**
 * What Skillspool's own adapters are built on. It promises users nothing, and may change in any release.
 *
 * @module @skillspool/core/adapter
 */
import type { ServedSkills, ServingOptions } from "./serving/served-skills.ts";
import type { Skills } from "./skills/skills.ts";

export { handleOf } from "./prompt/handle.ts";
export { type MessageShape, withoutRepeatedLoads } from "./prompt/messages.ts";
export { Offer, type OfferOptions } from "./prompt/offer.ts";
export type { SkillsEvent } from "./prompt/skills-event.ts";
export { IMAGE_NOT_SHOWN } from "./tools/read-skill-asset.ts";
export { uncheckedSchema } from "./tools/skill-tool.ts";
export { agentTools } from "./workspace/agent-tools.ts";
export type { ServedSkills };

/**
 * Returns skills as a server offers them. `serving` loads on first use, so the middleware never loads it. This is not
 * in late.ts, from where it would bring the tools and zod into every bundle of core's root.
 */
export async function serveSkills(skills: Skills, options: ServingOptions): Promise<ServedSkills> {
  const serving = await import("./serving/served-skills.ts");
  return serving.ServedSkills.create(skills, options);
}
