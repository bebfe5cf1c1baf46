// The library loads these on first use, which keeps importing core quick.
export { listAssets } from "./list-assets.ts";
export { readAsset, readFound } from "./read-asset.ts";
export { Sandbox } from "./sandbox.ts";
