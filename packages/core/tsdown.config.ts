import { defineConfig } from "tsdown";
import { base } from "../../tsdown.base.ts";

export default defineConfig({
  ...base,
  entry: {
    index: "src/index.ts",
    tools: "src/tools/index.ts",
    authoring: "src/authoring/index.ts",
    scripts: "src/scripts/index.ts",
    remote: "src/remote/index.ts",
    publishing: "src/publishing/index.ts",
    adapter: "src/adapter.ts",
  },
  deps: { neverBundle: ["#lazy"] },
  outputOptions: {
    // Each file and each byte costs start-up time, so all that the root needs is one chunk. The TSDoc is in the types.
    comments: false,
    codeSplitting: { groups: [{ name: "engine", test: /src[\\/]index\.ts$/ }] },
  },
});
