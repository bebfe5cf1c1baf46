// The parts of core that are loaded on first use, which keeps importing it quick. In the root entry, only this
// file calls `import()`. Libraries are loaded on first use by `#lazy`, since synchronous code needs them.

export const readAsset = late(() => import("./skills/assets.ts"), "readAsset");
export const listAssets = late(() => import("./skills/assets.ts"), "listAssets");
export const copyTo = late(() => import("./skills/copy-to.ts"), "copyTo");
export const copySkill = late(() => import("./workspace/copy-skill.ts"), "copySkill");
export const match = late(() => import("./skills/match.ts"), "match");
export const search = late(() => import("./skills/search.ts"), "search");
export const invokeText = late(() => import("./prompt/invocation.ts"), "invokeText");

/** Returns a function that loads a module once, and calls one of its asynchronous functions. */
function late<Name extends string, Module extends Record<Name, (...args: never[]) => Promise<unknown>>>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  // Even for a module that is loaded, `import()` takes longer than reading a small file.
  let loading: Promise<Module> | undefined;
  const call = async (...args: never[]): Promise<unknown> => {
    loading ??= load();
    return (await loading)[name](...args);
  };
  return call as Module[Name];
}
