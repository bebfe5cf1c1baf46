// For bundlers, whose "module" condition must lead to ESM.
export { levenshtein, mrmime, picomatch, yaml } from "./index.cjs";
