// For bundlers, whose "module" condition must lead to ESM.
export { levenshtein, picomatch, yaml } from "./index.cjs";
