import { defineConfig } from "tsdown";
import { base } from "../../tsdown.base.ts";

export default defineConfig({
  ...base,
  dts: false,
  entry: ["src/main.ts", "src/worker.ts", "src/fleet.ts", "src/sdk-server.ts", "src/report-memory.ts"],
});
