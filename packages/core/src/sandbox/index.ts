export { listAssets } from "./list-assets.ts";
export { inTurn, readAsset, readFound } from "./read-asset.ts";
export { Sandbox } from "./sandbox.ts";
