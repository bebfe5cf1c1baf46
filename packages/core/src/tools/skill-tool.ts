import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { z } from "zod";
import { InvalidActionError, SkillError } from "../errors/errors.ts";
import type { Locate } from "../model/locate.ts";
import type { ToolCall } from "../model/workspace.ts";
import { bodyText } from "../prompt/as-text.ts";
import { nameInHandle, resolveHandle } from "../prompt/handle.ts";
import type { Places } from "../prompt/places.ts";
import type { PlaceOptions } from "../prompt/places-for.ts";
import { placesFor } from "../prompt/places-for.ts";
import type { SkillCatalog } from "../skills/skill-catalog.ts";
import type { Skills } from "../skills/skills.ts";
import type { View } from "../skills/view.ts";

/** A tool for a model, independent of any framework. */
export interface SkillTool<Input = unknown, Output = unknown> {
  name: string;
  description: string;
  /** A `zod` object schema. */
  inputSchema: z.ZodObject;
  /** Validates the input, and resolves to plain data or rejects with a `SkillError`. */
  execute(input: Input, call?: ToolCall): Promise<Output>;
}

/** Options that all the tools accept. */
export type ToolOptions = PlaceOptions;

/** What a model is told of a tool. */
export interface ToolDefinition<Schema extends z.ZodObject> {
  name: string;
  description: string;
  inputSchema: Schema;
}

/** The JSON Schema of a tool's input. */
export interface ToolJsonSchema {
  type: "object";
  properties: Record<string, object>;
  required: string[];
  [keyword: string]: unknown;
}

/**
 * Returns a tool's input schema as JSON Schema, for SDKs that do not accept `zod`.
 *
 * @param options - With `strict`, the schema has the form that providers' strict modes accept: every argument is
 *   required, the optional ones may be `null`, and the tool checks bounds itself.
 *
 * @example
 * ```ts
 * const tool = loadSkillTool(new Skills({ sources: ["./skills"] }));
 * const definition = { name: tool.name, description: tool.description, input_schema: toolJsonSchema(tool) };
 * ```
 */
export function toolJsonSchema(tool: SkillTool, options: { strict?: boolean } = {}): ToolJsonSchema {
  const { $schema: _, properties = {}, required = [], ...rest } = z.toJSONSchema(tool.inputSchema);
  const toProperty = (name: string, schema: Record<string, unknown>): object => {
    // Zod adds a maximum to every integer, which would cost tokens in each request.
    if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
    if (!options.strict) return schema;
    const { description, minimum: _minimum, maximum: _maximum, minLength: _minLength, ...type } = schema;
    return required.includes(name)
      ? { description, ...type }
      : { description, anyOf: [type, { type: "null" }] };
  };
  const all = Object.entries(properties).map(([name, schema]) => [name, toProperty(name, Object(schema))]);
  return {
    ...rest,
    type: "object",
    properties: Object.fromEntries(all),
    required: options.strict ? Object.keys(properties) : required,
  };
}

/**
 * Returns a schema that describes a tool's input but accepts any value, so that a framework leaves validation to the
 * tool. The tool accepts `null` for an unused argument, and reports other problems in a short message.
 */
export function uncheckedSchema(tool: SkillTool): StandardSchemaV1 & StandardJSONSchemaV1 {
  const describe = (): ToolJsonSchema => toolJsonSchema(tool);
  const jsonSchema = { input: describe, output: describe };
  return { "~standard": { version: 1, vendor: "skillspool", validate: (value) => ({ value }), jsonSchema } };
}

/** Creates a tool that validates its input and answers each call from one `View`, limited to what a model may see. */
export function defineTool<Schema extends z.ZodObject, Output>(
  definition: ToolDefinition<Schema>,
  skills: Skills | SkillCatalog,
  options: ToolOptions,
  run: (input: z.output<Schema>, view: View, places: Places) => Promise<Output>,
): SkillTool<z.input<Schema>, Output> {
  return {
    ...definition,
    async execute(input, call = {}) {
      const parsed = parseInput(definition, input);
      const places = placesFor(options, call);
      try {
        const requestedName = parsed.name;
        if (typeof requestedName !== "string")
          return await skills.withView((view) => run(parsed, view.forModel(), places));
        const answer = async (all: View): Promise<Output> => {
          const { view, name } = await resolveHandle(all, requestedName);
          return run({ ...parsed, name }, view, places);
        };
        return await skills.withView(answer, nameInHandle(requestedName) ?? requestedName);
      } catch (error) {
        throw error instanceof SkillError ? await errorForModel(error, parsed.name, places.locate) : error;
      }
    },
  };
}

/** Validates a tool's input, and throws an error that a model can act on. */
export function parseInput<Schema extends z.ZodObject>(
  definition: ToolDefinition<Schema>,
  input: unknown,
): z.output<Schema> {
  // Models send null for an optional argument that they do not use.
  const given = Object.fromEntries(Object.entries(input ?? {}).filter(([, value]) => value !== null));
  const parsed = definition.inputSchema.safeParse(given);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues
    .slice(0, 3)
    .map((issue) => `${issue.path.join(".")}: ${issue.message}`);
  throw new InvalidActionError(`invalid input for ${definition.name}. ${problems.join("; ")}.`);
}

/** Escapes an error's message and applies `locate` to its path, because the model reads errors too. */
async function errorForModel(
  error: SkillError,
  name: unknown,
  locate: Locate | undefined,
): Promise<SkillError> {
  error.message = bodyText(error.message);
  if (!locate) return error;
  const isSkillFile = typeof name === "string" && error.path !== undefined && error.code !== "invalid-source";
  return relocateError(error, isSkillFile ? await locate(name, "SKILL.md") : "a source of skills");
}

/** Copies an error with `location` in place of its path. The cause is dropped, because it may contain other paths. */
export function relocateError(error: SkillError, location: string): SkillError {
  const { path } = error;
  const message = path === undefined ? error.message : error.message.split(path).join(location);
  const copy = Object.setPrototypeOf(new Error(message), Object.getPrototypeOf(error));
  return Object.assign(copy, { ...error, path: path && location });
}
