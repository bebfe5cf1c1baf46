export function yaml(): typeof import("yaml");
export function picomatch(): typeof import("picomatch");
export function levenshtein(): typeof import("fastest-levenshtein");
export function porter2(): typeof import("porter2");
export function stopword(): typeof import("stopword");
