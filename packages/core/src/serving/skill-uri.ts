const SCHEME = "skill://";

export const SKILL_FILE = "SKILL.md";

/** The URI of a file or folder in a skill. An empty path is the skill's own folder. */
export function skillUri(name: string, path: string): string {
  const segments = [name, ...path.split("/").filter(Boolean)];
  // Encoded as the MCP SDK does it, so that both write the same URI for the same file.
  return (
    SCHEME + segments.map((each) => each.replace(/[^\w!$&'()*+,.:;=@[\]|~-]/gu, encodeCharacter)).join("/")
  );
}

/** Returns the skill and path that a URI names, or `undefined` if it is not a well-formed skill URI. */
export function parseSkillUri(uri: string): { name: string; path: string } | undefined {
  if (!uri.startsWith(SCHEME) || /[?#]/.test(uri)) return undefined;
  try {
    const [name = "", ...segments] = uri
      .slice(SCHEME.length)
      .replace(/\/$/, "")
      .split("/")
      .map(decodeURIComponent);
    return segments.some((each) => /^\.{0,2}$|[/\\]/.test(each))
      ? undefined
      : { name, path: segments.join("/") };
  } catch (error) {
    if (error instanceof URIError) return undefined;
    throw error;
  }
}

function encodeCharacter(character: string): string {
  return Array.from(new TextEncoder().encode(character), (byte) => `%${byte.toString(16).padStart(2, "0")}`)
    .join("")
    .toUpperCase();
}
