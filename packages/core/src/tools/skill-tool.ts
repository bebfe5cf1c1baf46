import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { z } from "zod";
import { InvalidActionError, SkillError } from "../errors/errors.ts";
import type { Pinnable, State } from "../library/state.ts";
import type { Awaitable } from "../model/pace.ts";

/** A tool for a model, in no framework's terms. */
export interface SkillTool<Input = unknown, Output = unknown> {
  name: string;
  description: string;
  /** A `zod` object schema. */
  inputSchema: z.ZodObject;
  /** Checks its input, and resolves to plain data or rejects with a `SkillError`. */
  execute(input: Input): Promise<Output>;
}

/** How the tools show places. */
export interface ToolOptions {
  /**
   * Replaces file paths in results and errors, for servers that must not show theirs. It gets a skill's name and
   * a path in its folder, which is empty for the folder itself.
   */
  locate?: (name: string, path: string) => Awaitable<string>;
}

/** The JSON Schema of a tool's input. */
export interface ToolJsonSchema {
  type: "object";
  properties: Record<string, object>;
  required: string[];
  [keyword: string]: unknown;
}

/** A tool's input schema as JSON Schema, for SDKs that take no `zod`. */
export function toolJsonSchema(tool: SkillTool): ToolJsonSchema {
  const { $schema: _, properties = {}, required = [], ...rest } = z.toJSONSchema(tool.inputSchema);
  return { ...rest, type: "object", properties: properties as Record<string, object>, required };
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

/** Makes a tool that answers each call from one state of the skills, as a model may see them. */
export function defineTool<Schema extends z.ZodObject, Output>(
  definition: { name: string; description: string; inputSchema: Schema },
  skills: Pinnable,
  options: ToolOptions,
  run: (input: z.output<Schema>, state: State) => Promise<Output>,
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
        return await skills.pin((state) => run(parsed.data, state.forModel()));
      } catch (error) {
        const { locate } = options;
        if (!locate || !(error instanceof SkillError)) throw error;
        const isSkillFile = typeof given.name === "string" && error.code !== "invalid-source";
        throw relocateError(
          error,
          isSkillFile ? await locate(given.name as string, "SKILL.md") : "a source of skills",
        );
      }
    },
  };
}

/** A copy of an error that shows `location` in place of its path. The cause, which may hold others, is dropped. */
export function relocateError(error: SkillError, location: string): SkillError {
  const { path } = error;
  const message = path === undefined ? error.message : error.message.split(path).join(location);
  const copy = Object.setPrototypeOf(new Error(message), Object.getPrototypeOf(error));
  return Object.assign(copy, { ...error, path: path && location });
}
