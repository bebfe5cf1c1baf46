import {
  type ReadResourceResult,
  type ResourceMetadata,
  ResourceNotFoundError,
  type ResourceTemplate,
} from "@modelcontextprotocol/server";
import { type SkillSourceOptions, SkillsExtension } from "@modelcontextprotocol/server/ext/skills";
import { toBase64 } from "@skillspool/core/adapter";
import { clientName } from "./client-name.ts";
import type { ExtensionSource } from "./extension-source.ts";

/** These hosts give their model a tool that reads any resource, and do not honour `disable-model-invocation` in it. */
const MODEL_READS_RESOURCES = /^(?:claude-code|codex|gemini-cli|opencode)/;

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
      register(name, template, config, ({ href }, _variables, request) =>
        this.#read(href, clientName(mcp.server, request)),
      );
    Object.assign(mcp, { registerResource: intercept });
    super.setup(context);
    mcp.registerResource = original;
  }

  async #read(uri: string, client = ""): Promise<ReadResourceResult> {
    const file = MODEL_READS_RESOURCES.test(client)
      ? await this.#source.readForModel(uri)
      : await this.#source.read(uri);
    if (!file) throw new ResourceNotFoundError(uri);
    const content = "text" in file ? { text: file.text } : { blob: toBase64(file.bytes) };
    return { contents: [{ uri, mimeType: file.mimeType, ...content }] };
  }
}
