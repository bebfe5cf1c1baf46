// The same as index.cjs, for Node itself, where importing CommonJS costs a fifth of core's start-up time.
// Only Node sets the "node-addons" condition that selects this file.
const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);

export const yaml = () => require("yaml");
export const picomatch = () => require("picomatch");
export const levenshtein = () => require("fastest-levenshtein");
export const porter2 = () => require("porter2");
export const stopword = () => require("stopword");
