// What the SDK takes from its platform, in the command's build. Its own choice for Node has Ajv, which is slow to load.

/** The SDK validates JSON Schema only for a server that asks its user to fill in a form, which this one never does. */
export class DefaultJsonSchemaValidator {
  getValidator(): never {
    throw new Error("the skillspool-mcp command is built without a JSON Schema validator.");
  }
}

export const process: NodeJS.Process = globalThis.process;
