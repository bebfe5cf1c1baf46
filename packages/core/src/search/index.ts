// The library loads these on first use, which keeps importing core quick.

export { headOf } from "./fields.ts";
export { Ranking } from "./ranking.ts";
export { SearchIndex } from "./search-index.ts";
