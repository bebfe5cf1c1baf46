import { defineConfig } from "tsdown";
import { base } from "../../tsdown.base.ts";

export default defineConfig({ ...base, dts: false, entry: ["src/start.ts", "src/playground.ts"] });
