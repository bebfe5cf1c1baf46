#!/usr/bin/env node
// `require` loads the modules synchronously, which starts a few milliseconds sooner than `import`.
require("../dist/main.js");
