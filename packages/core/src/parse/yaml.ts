import { yaml } from "#lazy";

/** A value that the `yaml` package read, or why it could not. */
export type YamlResult = { ok: true; value: unknown } | { ok: false; reason: string; offset: number };

const MAX_NESTING = 64;

/**
 * Parses YAML into plain data, with nesting and alias expansion bounded.
 *
 * @param schema - `failsafe` keeps every scalar as the text that was written, so that `1.10` stays `1.10`.
 */
export function parseYaml(source: string, schema: "core" | "failsafe" = "core"): YamlResult {
  if (nestsTooDeeply(source)) return { ok: false, reason: "it is nested too deeply", offset: 0 };
  // Outside the `try`, so that a failure to load the library is not reported as invalid YAML.
  const { parseDocument } = yaml();
  try {
    const document = parseDocument(source, { schema, prettyErrors: false, logLevel: "error" });
    const [error] = document.errors;
    if (error) return { ok: false, reason: error.message, offset: error.pos[0] };
    const value: unknown = document.toJS({ maxAliasCount: 100 });
    // Throws for a cycle (an alias that refers to its own parent), which no caller could serialize.
    if (source.includes("*")) JSON.stringify(value);
    return { ok: true, value };
  } catch (cause) {
    return { ok: false, reason: (cause as Error).message.split("\n", 1).join(), offset: 0 };
  }
}

/** Parses YAML that should be a mapping. */
export function parseMapping(source: string, schema?: "failsafe"): Record<string, unknown> | undefined {
  const result = parseYaml(source, schema);
  return result.ok && isMapping(result.value) ? result.value : undefined;
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The `yaml` parser recurses for each level, so thousands of brackets would take seconds and overflow the stack. */
function nestsTooDeeply(source: string): boolean {
  if (source.split(/[[{]|[-?:] /, MAX_NESTING + 1).length <= MAX_NESTING) return false;
  let depth = 0;
  let onLine = 0;
  for (const token of new (yaml().Lexer)().lex(source)) {
    if (token === "[" || token === "{") depth++;
    else if (token === "]" || token === "}") depth = Math.max(0, depth - 1);
    else if (depth === 0 && (token === "-" || token === "?" || token === ":")) onLine++;
    else if (token.endsWith("\n")) onLine = 0;
    if (depth + onLine > MAX_NESTING) return true;
  }
  return false;
}
