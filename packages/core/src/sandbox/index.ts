export { listAssets } from "./list-assets.ts";
export { readAsset, readFound } from "./read-asset.ts";
export { Sandbox } from "./sandbox.ts";
