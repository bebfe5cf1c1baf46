#!/usr/bin/env node
// `require` loads the modules synchronously, which starts sooner than `import`.
process.getBuiltinModule("node:module").createRequire(import.meta.url)("../dist/main.js");
