/**
 * What Skillspool's own adapters are built on. It promises users nothing, and may change in any release.
 *
 * @module @skillspool/core/adapter
 */
export { portableName, portableText, readsAlike } from "./authoring/portable.ts";
export { type Portable, portableSkills } from "./authoring/portable-skills.ts";
export { commandsOf, skillFor } from "./conversation/commands.ts";
export { handleOf } from "./conversation/handle.ts";
export { hostInstructions } from "./conversation/host-instructions.ts";
export { invokeFirstPage } from "./conversation/invocation.ts";
export { type MessageShape, withoutRepeatedLoads } from "./conversation/messages.ts";
export { Offer, type OfferOptions } from "./conversation/offer.ts";
export type { SkillsEvent } from "./conversation/skills-event.ts";
export { assetDigests } from "./library/digests.ts";
export { perSkillFile } from "./library/kept.ts";
export { perState } from "./library/per-state.ts";
export type { Pinnable, State } from "./library/state.ts";
export { toBase64 } from "./model/base64.ts";
export { Pace } from "./model/pace.ts";
export { type Page, pageByName } from "./tools/page.ts";
export { IMAGE_NOT_SHOWN } from "./tools/read-skill-asset.ts";
export { relocateError, uncheckedSchema } from "./tools/skill-tool.ts";
export { agentTools, toolsOf } from "./tools/skill-tools.ts";
