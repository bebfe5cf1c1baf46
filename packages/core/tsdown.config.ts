import { defineConfig } from "tsdown";
import { base } from "../../tsdown.base.ts";

export default defineConfig({
  ...base,
  entry: { index: "src/index.ts", tools: "src/tools/index.ts", authoring: "src/authoring/index.ts" },
  deps: { neverBundle: ["#lazy"] },
  outputOptions: {
    // Each file costs start-up time, so all that the root needs is one chunk. The TSDoc stays in the types.
    codeSplitting: { groups: [{ name: "engine", test: /src[\\/]index\.ts$/ }] },
  },
});
