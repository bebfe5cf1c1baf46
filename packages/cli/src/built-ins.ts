// Importing one of Node's modules loads all that it offers, such as the promise and stream APIs of `fs`.
export const fs: typeof import("node:fs") = process.getBuiltinModule("node:fs");
export const nodePath: typeof import("node:path") = process.getBuiltinModule("node:path");
export const util: typeof import("node:util") = process.getBuiltinModule("node:util");
