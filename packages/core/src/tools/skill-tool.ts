import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { z } from "zod";
import { InvalidActionError, SkillError } from "../errors/errors.ts";
import type { Locate } from "../model/locate.ts";
import { bodyText } from "../prompt/as-text.ts";
import { nameInHandle, openTo } from "../prompt/handle.ts";
import type { Caller } from "../prompt/skills-event.ts";
import type { SkillCatalog } from "../skills/skill-catalog.ts";
import type { Skills } from "../skills/skills.ts";
import type { View } from "../skills/view.ts";

/** A tool for a model, in no framework's terms. */
export interface SkillTool<Input = unknown, Output = unknown> {
  name: string;
  description: string;
  /** A `zod` object schema. */
  inputSchema: z.ZodObject;
  /** Checks its input, and resolves to plain data or rejects with a `SkillError`. */
  execute(input: Input, call?: ToolCall): Promise<Output>;
}

/** What is known of a call besides its input. */
export interface ToolCall extends Caller {
  /** Stops work that can be stopped. */
  signal?: AbortSignal | undefined;
}

/** How the tools show places. */
export interface ToolOptions {
  /** Replaces file paths in results and errors. */
  locate?: Locate;
}

/** The JSON Schema of a tool's input. */
export interface ToolJsonSchema {
  type: "object";
  properties: Record<string, object>;
  required: string[];
  [keyword: string]: unknown;
}

/**
 * A tool's input schema as JSON Schema, for SDKs that take no `zod`.
 *
 * @param options - With `strict`, it is in the form that providers' strict modes accept: every argument is required,
 *   the optional ones may be `null`, and bounds are left to the tool.
 */
export function toolJsonSchema(tool: SkillTool, options: { strict?: boolean } = {}): ToolJsonSchema {
  const { $schema: _, properties = {}, required = [], ...rest } = z.toJSONSchema(tool.inputSchema);
  const toProperty = (name: string, schema: Record<string, unknown>): object => {
    // Zod gives every integer a maximum, which would cost tokens in each request.
    if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
    if (!options.strict) return schema;
    const { description, minimum: _least, maximum: _most, minLength: _shortest, ...type } = schema;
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
 * For frameworks that would check a tool's input themselves. Left to the tool, a `null` for an unused argument is
 * accepted, and other faults get a short answer.
 */
export function uncheckedSchema(tool: SkillTool): StandardSchemaV1 & StandardJSONSchemaV1 {
  const describe = (): ToolJsonSchema => toolJsonSchema(tool);
  const jsonSchema = { input: describe, output: describe };
  return { "~standard": { version: 1, vendor: "skillspool", validate: (value) => ({ value }), jsonSchema } };
}

/** Makes a tool that answers each call from one view of the skills, as a model may see them. */
export function defineTool<Schema extends z.ZodObject, Output>(
  definition: { name: string; description: string; inputSchema: Schema },
  skills: Skills | SkillCatalog,
  options: ToolOptions,
  run: (input: z.output<Schema>, view: View) => Promise<Output>,
): SkillTool<z.input<Schema>, Output> {
  return {
    ...definition,
    async execute(input) {
      // Models send null for an optional argument that they do not use.
      const given = Object.fromEntries(Object.entries(input ?? {}).filter(([, value]) => value !== null));
      const parsed = definition.inputSchema.safeParse(given);
      if (!parsed.success) {
        const faults = parsed.error.issues
          .slice(0, 3)
          .map((issue) => `${issue.path.join(".")}: ${issue.message}`);
        throw new InvalidActionError(`invalid input for ${definition.name}. ${faults.join("; ")}.`);
      }
      try {
        const asked = parsed.data.name;
        if (typeof asked !== "string")
          return await skills.withView((view) => run(parsed.data, view.forModel()));
        const answer = async (all: View): Promise<Output> => {
          const { view, name } = await openTo(all, asked);
          return run({ ...parsed.data, name }, view);
        };
        return await skills.withView(answer, nameInHandle(asked) ?? asked);
      } catch (error) {
        throw error instanceof SkillError ? await forModel(error, given.name, options.locate) : error;
      }
    },
  };
}

/** An error's message reaches the model too, and may repeat a skill's text or show a path. */
async function forModel(error: SkillError, name: unknown, locate: Locate | undefined): Promise<SkillError> {
  error.message = bodyText(error.message);
  if (!locate) return error;
  const isSkillFile = typeof name === "string" && error.path !== undefined && error.code !== "invalid-source";
  return relocateError(error, isSkillFile ? await locate(name, "SKILL.md") : "a source of skills");
}

/** A copy of an error that shows `location` in place of its path. The cause, which may hold others, is dropped. */
export function relocateError(error: SkillError, location: string): SkillError {
  const { path } = error;
  const message = path === undefined ? error.message : error.message.split(path).join(location);
  const copy = Object.setPrototypeOf(new Error(message), Object.getPrototypeOf(error));
  return Object.assign(copy, { ...error, path: path && location });
}
