import { defineConfig } from "tsdown";
import { base, SMALL_OUTPUT } from "../../tsdown.base.ts";

export default defineConfig({
  ...base,
  entry: ["src/main.ts"],
  dts: false,
  outputOptions: SMALL_OUTPUT,
});
