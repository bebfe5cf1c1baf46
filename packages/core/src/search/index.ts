export { headOf } from "./fields.ts";
export { Ranking } from "./ranking.ts";
export { SearchIndex } from "./search-index.ts";
