import { useState } from "preact/hooks";

const drafts = new Map<string, string>();

/** Text that the user typed. It outlives its panel, so that looking at another loses nothing. */
export function useDraft(key: string, initial: string): [string, (text: string) => void] {
  const [text, setText] = useState(drafts.get(key) ?? initial);
  drafts.set(key, text);
  return [text, setText];
}
