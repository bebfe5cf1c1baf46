// Libraries that most calls never need. CommonJS is the one form that loads them late and synchronously,
// and that bundlers can still follow.
exports.yaml = () => require("../dist/yaml.cjs");
exports.picomatch = () => require("picomatch");
exports.levenshtein = () => require("fastest-levenshtein");
exports.mrmime = () => require("mrmime");
