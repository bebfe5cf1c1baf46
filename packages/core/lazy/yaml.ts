// The build turns this into dist/yaml.cjs, from yaml's build for browsers. Its build for Node requires "process" and
// "buffer", which fails in an ESM bundle, and it takes several times as long to load.
export * from "yaml";
