/** `node:fs`. Importing it would load its promise and stream APIs too, which start-up can do without. */
export const fs: typeof import("node:fs") = process.getBuiltinModule("node:fs");
