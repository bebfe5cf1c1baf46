import { resolve } from "node:path";
import { defineConfig, type UserConfig } from "tsdown";
import { base, SMALL_OUTPUT, withLicences, withoutBlanks } from "../../tsdown.base.ts";

const EVERYWHERE = {
  index: "src/index.ts",
  tools: "src/tools/index.ts",
  remote: "src/sources/remote/index.ts",
  adapter: "src/adapter.ts",
  serving: "src/serving/index.ts",
};
const NODE_ONLY = {
  "command-line": "src/command-line.ts",
  authoring: "src/authoring/index.ts",
  scripts: "src/workspace/scripts/index.ts",
  workspace: "src/workspace/index.ts",
  testing: "src/testing/index.ts",
  publishing: "src/publishing/index.ts",
  git: "src/sources/git/index.ts",
};

const core: UserConfig = {
  ...base,
  deps: { neverBundle: ["#lazy"] },
  outputOptions: {
    ...SMALL_OUTPUT,
    // Each file costs start-up time, so all that the root needs is one chunk.
    codeSplitting: { groups: [{ name: "engine", test: /src[\\/]index\.ts$/ }] },
  },
};
const standIn = (name: string): [string, string] => [resolve("src/edge/globals.ts"), name];

export default defineConfig([
  { ...core, entry: { ...EVERYWHERE, ...NODE_ONLY }, plugins: [withoutBlanks(/^engine-.*\.js$/)] },
  {
    ...core,
    entry: { ...EVERYWHERE, workspace: "src/workspace/portable.ts" },
    outDir: "dist/edge",
    platform: "neutral",
    // Its default build asks for a Node module, and only the "browser" condition selects one that does not.
    deps: { neverBundle: ["#lazy"], alwaysBundle: ["lru-cache"], onlyBundle: ["lru-cache"] },
    alias: { "lru-cache": resolve("node_modules/lru-cache/dist/esm/browser/index.js") },
    dts: false,
    plugins: [
      {
        name: "no-disk",
        resolveId: (id) =>
          /^\.[./]*\/(?:node|(?:sources\/)?folder)\//.test(id) ? resolve("src/edge/no-disk.ts") : null,
      },
    ],
    inputOptions: {
      transform: {
        inject: {
          setImmediate: standIn("setImmediate"),
          WeakRef: standIn("Reference"),
          FinalizationRegistry: standIn("Registry"),
        },
      },
    },
  },
  {
    ...base,
    entry: { yaml: "lazy/yaml.ts" },
    format: "cjs",
    dts: false,
    deps: { onlyBundle: ["yaml"] },
    alias: { yaml: resolve("node_modules/yaml/browser/index.js") },
    checks: { legacyCjs: false },
    outputOptions: SMALL_OUTPUT,
    plugins: [withoutBlanks(/\.cjs$/), withLicences],
  },
]);
