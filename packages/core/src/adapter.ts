/**
 * What Skillspool's own adapters are built on. It promises users nothing, and may change in any release.
 *
 * @module @skillspool/core/adapter
 */
export { portableName, portableText, readsAlike } from "./authoring/portable.ts";
export { type Portable, portableSkills } from "./authoring/portable-skills.ts";
export { toBase64 } from "./model/base64.ts";
export { Pace } from "./model/pace.ts";
export { commandsOf, skillFor } from "./prompt/commands.ts";
export { handleOf } from "./prompt/handle.ts";
export { hostInstructions } from "./prompt/host-instructions.ts";
export { invokeFirstPage } from "./prompt/invocation.ts";
export { type MessageShape, withoutRepeatedLoads } from "./prompt/messages.ts";
export { Offer, type OfferOptions } from "./prompt/offer.ts";
export type { SkillsEvent } from "./prompt/skills-event.ts";
export { assetDigests } from "./serving/digests.ts";
export { perSkillFile } from "./serving/file-cache.ts";
export { listAssets, readAsset } from "./skills/assets.ts";
export type { View } from "./skills/view.ts";
export { perView } from "./skills/view.ts";
export { type Page, pageByName } from "./tools/page.ts";
export { IMAGE_NOT_SHOWN } from "./tools/read-skill-asset.ts";
export { relocateError, uncheckedSchema } from "./tools/skill-tool.ts";
export { agentTools, toolsOf } from "./tools/skill-tools.ts";
