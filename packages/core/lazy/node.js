// The same as index.cjs, for Node itself, where importing CommonJS costs a fifth of core's start-up time. The
// "module-sync" condition selects it, which tools that trace a server's files know of. Most bundlers meet "module"
// first. Bun's does not, but it follows a bare `require`.
let loaded;
const load = () =>
  import.meta.url.includes("/lazy/node.js")
    ? process.getBuiltinModule("node:module").createRequire(import.meta.url)("./index.cjs")
    : require("./index.cjs");

function libraries() {
  loaded ??= load();
  return loaded;
}

export const yaml = () => libraries().yaml();
export const picomatch = () => libraries().picomatch();
export const levenshtein = () => libraries().levenshtein();
export const mrmime = () => libraries().mrmime();
