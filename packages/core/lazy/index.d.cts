export function yaml(): typeof import("yaml");
export function picomatch(): typeof import("picomatch");
export function levenshtein(): typeof import("fastest-levenshtein");
export function mrmime(): typeof import("mrmime");
