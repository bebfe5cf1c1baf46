/**
 * What Skillspool's own adapters are built on. It promises users nothing, and may change in any release.
 *
 * @module @skillspool/core/adapter
 */

export { withoutRepeatedLoads } from "./conversation/assemble.ts";
export type { ConversationMemory } from "./conversation/memory.ts";
export type { MessageShape } from "./conversation/message-shape.ts";
export { Offer, type OfferOptions } from "./conversation/offer.ts";
export type { SkillsEvent } from "./conversation/skills-event.ts";
export { handleOf } from "./prompt/handle.ts";
export { IMAGE_NOT_SHOWN } from "./tools/read-skill-asset.ts";
export { uncheckedSchema } from "./tools/skill-tool.ts";
