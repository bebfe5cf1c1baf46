import type { Resource, ServerContext } from "@modelcontextprotocol/server";
import {
  DIRECTORY_MIME_TYPE,
  type Skill as Entry,
  type SkillSource,
} from "@modelcontextprotocol/server/ext/skills";
import type { ServedSkills } from "@skillspool/core/adapter/serving";
import { throwProtocolError } from "./protocol-errors.ts";

/** These hosts give their model a tool that reads any resource, and do not honour `disable-model-invocation` in it. */
const MODEL_READS_RESOURCES = /^(?:claude-code|codex|gemini-cli|opencode)/;

/** Translates the calls of the SDK's skills extension for core. */
export class ExtensionSource implements SkillSource {
  readonly #skills: ServedSkills;
  readonly #clientOf: (context: ServerContext) => string | undefined;

  constructor(skills: ServedSkills, clientOf: (context: ServerContext) => string | undefined) {
    this.#skills = skills;
    this.#clientOf = clientOf;
  }

  async list(
    { cursor }: { cursor?: string },
    context: ServerContext,
  ): Promise<{ skills: Entry[]; nextCursor?: string }> {
    const { items, ...next } = await this.#skills
      .entries(cursor, this.#readerOf(context))
      .catch(throwProtocolError);
    return { skills: items, ...next };
  }

  get(uri: string, context: ServerContext): Promise<Entry | undefined> {
    return this.#skills.entry(uri, this.#readerOf(context)).catch(throwProtocolError);
  }

  read(uri: string, context: ServerContext): ReturnType<ServedSkills["readFile"]> {
    return this.#skills.readFile(uri, this.#readerOf(context)).catch(throwProtocolError);
  }

  async readDirectory(
    uri: string,
    { cursor }: { cursor?: string },
  ): Promise<{ resources: Resource[]; nextCursor?: string } | undefined> {
    const page = await this.#skills.readFolder(uri, cursor).catch(throwProtocolError);
    if (!page) return undefined;
    const { items, ...next } = page;
    const resources = items.map(({ isFolder, ...item }) =>
      isFolder ? { ...item, mimeType: DIRECTORY_MIME_TYPE } : item,
    );
    return { resources, ...next };
  }

  #readerOf(context: ServerContext): "host" | "model" {
    return MODEL_READS_RESOURCES.test(this.#clientOf(context) ?? "") ? "model" : "host";
  }
}
