import {
  type ReadResourceResult,
  type ResourceMetadata,
  ResourceNotFoundError,
  type ResourceTemplate,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { type SkillSourceOptions, SkillsExtension } from "@modelcontextprotocol/server/ext/skills";
import type { ExtensionSource } from "./extension-source.ts";

/** The SDK's skills extension with its own `resources/read`, since the SDK's base64 costs many times the rest of a read. */
export class Extension extends SkillsExtension {
  readonly #source: ExtensionSource;

  constructor(options: SkillSourceOptions & { source: ExtensionSource }) {
    super(options);
    this.#source = options.source;
  }

  override setup(context: Parameters<SkillsExtension["setup"]>[0]): void {
    // The SDK takes no encoder, and does not return the resource template that it registers, so the call is intercepted.
    const { mcp } = context;
    const original = mcp.registerResource;
    const register = original.bind(mcp);
    const intercept = (name: string, template: ResourceTemplate, config: ResourceMetadata) =>
      register(name, template, config, ({ href }, _variables, request) => this.#read(href, request));
    Object.assign(mcp, { registerResource: intercept });
    super.setup(context);
    mcp.registerResource = original;
  }

  async #read(uri: string, context: ServerContext): Promise<ReadResourceResult> {
    const file = await this.#source.read(uri, context);
    if (!file) throw new ResourceNotFoundError(uri);
    const content = "text" in file ? { text: file.text } : { blob: file.base64 };
    return { contents: [{ uri, mimeType: file.mimeType, ...content }] };
  }
}
