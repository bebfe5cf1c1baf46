import { defineConfig } from "tsdown";
import { base } from "../../tsdown.base.ts";

export default defineConfig({
  ...base,
  entry: { index: "src/index.ts", tools: "src/tools/index.ts", authoring: "src/authoring/index.ts" },
  deps: { neverBundle: ["#lazy"] },
});
