import type { UserConfig } from "tsdown";

/** How every package is built: ESM with types, dependencies left out. */
export const base: UserConfig = {
  format: "esm",
  platform: "node",
  target: "node20.19",
  fixedExtension: false,
  dts: true,
  logLevel: "warn",
};
