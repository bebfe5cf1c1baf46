/**
 * What Skillspool's own adapters are built on. It promises users nothing, and may change in any release.
 *
 * @module @skillspool/core/adapter
 */

export { handleOf } from "./prompt/handle.ts";
export { type MessageShape, withoutRepeatedLoads } from "./prompt/messages.ts";
export { Offer, type OfferOptions } from "./prompt/offer.ts";
export type { SkillsEvent } from "./prompt/skills-event.ts";
export { IMAGE_NOT_SHOWN } from "./tools/read-skill-asset.ts";
export { uncheckedSchema } from "./tools/skill-tool.ts";
export { agentTools } from "./workspace/agent-tools.ts";
