import { resolve } from "node:path";
import { defineConfig } from "tsdown";
import { base, SMALL_OUTPUT, withLicences, withoutBlanks } from "../../tsdown.base.ts";

export default defineConfig([
  { ...base, entry: ["src/index.ts"] },
  // A host does not wait long for the command, so the part of the SDK that it uses is built into it. The library
  // leaves the SDK out, since its servers must be those of the application's own copy.
  {
    ...base,
    entry: ["src/main.ts"],
    dts: false,
    deps: {
      alwaysBundle: [/^@modelcontextprotocol\//],
      onlyBundle: [/^@modelcontextprotocol\//, "@opentelemetry/api", "@hono/node-server", "hono"],
    },
    alias: { "@modelcontextprotocol/server/_shims": resolve("src/command/sdk-shims.ts") },
    banner:
      "/*! The MCP SDK has content-type built in: MIT licence, copyright 2015 Douglas Christopher Wilson. */",
    outputOptions: SMALL_OUTPUT,
    plugins: [withoutBlanks(/^main\.js$/), withLicences],
  },
]);
