// The parts of core that are loaded on first use, which keeps importing it quick. Even for a module that is loaded,
// `import()` takes longer than reading a small file, so those that every request may need are asked for once.

export const loadSandbox: () => Promise<typeof import("../sandbox/index.ts")> = once(
  () => import("../sandbox/index.ts"),
);
export const loadMatching: () => Promise<typeof import("../matching/match-skills.ts")> = once(
  () => import("../matching/match-skills.ts"),
);

export const loadSearch: () => Promise<typeof import("../search/index.ts")> = once(
  () => import("../search/index.ts"),
);

function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load();
    return loading;
  };
}
