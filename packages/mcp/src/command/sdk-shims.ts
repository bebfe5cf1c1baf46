// What the SDK takes from its platform, in the command's build. Its choice for Node has Ajv, which is slow to load,
// and the tools check their own input.
export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from "@modelcontextprotocol/server/validators/cf-worker";

export const process: NodeJS.Process = globalThis.process;
