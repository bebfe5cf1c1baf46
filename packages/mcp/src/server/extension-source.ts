import { createHash } from "node:crypto";
import type { Resource } from "@modelcontextprotocol/server";
import {
  DIRECTORY_MIME_TYPE,
  type Skill as Entry,
  SKILL_LIMITS,
  SkillCatalogError,
  type SkillReadResult,
  type SkillResourceEntry,
  type SkillSource,
} from "@modelcontextprotocol/server/ext/skills";
import { InvalidSourceError, SkillError, SkillLimitError, type Skills } from "@skillspool/core";
import { pageByName } from "@skillspool/core/tools";
import { manifestOf } from "./manifest.ts";
import { pageSize } from "./page-size.ts";
import { answering } from "./protocol-errors.ts";
import type { Report } from "./reporter.ts";
import { notServed, type Served, type ServedNames } from "./served-names.ts";
import { parseSkillUri, SKILL_FILE, skillUri } from "./skill-uri.ts";

const DIRECTORY_PAGE = 1000;

/** Feeds the SDK's skills extension from core. It reads files only for the page or URI that is asked for. */
export class ExtensionSource implements SkillSource {
  readonly #skills: Skills;
  readonly #report: Report;
  readonly #names: () => Promise<ServedNames>;

  constructor(skills: Skills, names: () => Promise<ServedNames>, report: Report) {
    this.#skills = skills;
    this.#report = report;
    this.#names = names;
  }

  list({ cursor }: { cursor?: string }): Promise<{ skills: Entry[]; nextCursor?: string }> {
    return answering("skills", async () => {
      const { sorted } = await this.#names();
      const { items, ...next } = pageByName(sorted, cursor, pageSize(sorted.length, 50));
      const skills: Entry[] = [];
      for (const served of items) {
        const entry = await this.#entryOf(served);
        if (entry) skills.push(entry);
      }
      return { skills, ...next };
    });
  }

  get(uri: string): Promise<Entry | undefined> {
    return this.#at(uri, async (served, path) => (path === SKILL_FILE ? this.#entryOf(served) : undefined));
  }

  read(uri: string): Promise<SkillReadResult | undefined> {
    return this.#at(uri, async (served, path) => {
      const { name } = served.skill;
      if (path === SKILL_FILE) {
        const { text } = await manifestOf(served.name, await this.#skills.read(name));
        return { text, mimeType: "text/markdown" };
      }
      const { content, bytes, mediaType: mimeType } = await this.#assetsOf(served).readAsset(name, path);
      return content === undefined ? { bytes, mimeType } : { text: content, mimeType };
    });
  }

  readDirectory(
    uri: string,
    { cursor }: { cursor?: string },
  ): Promise<{ resources: Resource[] } | undefined> {
    return this.#at(uri, async (served, folder) => {
      const prefix = folder === "" ? "" : `${folder}/`;
      const children = new Map<string, Resource>();
      for (const path of [SKILL_FILE, ...(await this.#assetsOf(served).listAssets(served.skill.name))]) {
        if (!path.startsWith(prefix)) continue;
        const [name = "", below] = path.slice(prefix.length).split("/");
        const type = below === undefined ? {} : { mimeType: DIRECTORY_MIME_TYPE };
        children.set(name, { uri: skillUri(served.name, prefix + name), name, ...type });
      }
      const sorted = [...children.keys()].sort().map((name) => children.get(name) as Resource);
      const { items: resources, ...next } = pageByName(
        sorted,
        cursor,
        pageSize(sorted.length, DIRECTORY_PAGE),
      );
      return sorted.length > 0 ? { resources, ...next } : undefined;
    });
  }

  #at<T>(
    uri: string,
    answer: (served: Served, path: string) => Promise<T | undefined>,
  ): Promise<T | undefined> {
    return answering(uri, async () => {
      const parsed = parseSkillUri(uri);
      const served = parsed && (await this.#names()).byName.get(parsed.name);
      return parsed && served && answer(served, parsed.path);
    });
  }

  /** A hidden skill is served with its flag, so it must not also pass unflagged as its parent's files. */
  #assetsOf({ skill }: Served): Skills {
    return skill.modelInvocable ? this.#skills.forModel() : this.#skills;
  }

  async #entryOf(served: Served): Promise<Entry | undefined> {
    try {
      const skill = await this.#skills.read(served.skill.name);
      const { entry } = await manifestOf(served.name, skill);
      return { ...entry, resources: await this.#withAssets(served, entry.resources as SkillResourceEntry[]) };
    } catch (error) {
      const refusal = error instanceof SkillError || error instanceof SkillCatalogError;
      if (!refusal || error instanceof InvalidSourceError) throw error;
      notServed(this.#report, served.skill, error.message.replace(/\s*\n\s*/g, " ").replace(/\.$/, ""));
      return undefined;
    }
  }

  /** One asset is in memory at a time. Hosts need not load a skill past the extension's limits, so it stops there. */
  async #withAssets(served: Served, own: SkillResourceEntry[]): Promise<SkillResourceEntry[]> {
    const { name } = served.skill;
    // The scan that found the skill serves for all its files, so that a slow page cannot keep rescanning.
    const skills = this.#assetsOf(served).withMaxAge(Infinity);
    const paths = await skills.listAssets(name);
    if (own.length + paths.length > SKILL_LIMITS.files) throw overLimit(`${SKILL_LIMITS.files} files`);
    const resources = [...own];
    let total = own[0]?.size ?? 0;
    for (const path of paths) {
      const { bytes } = await skills.readAsset(name, path);
      total += bytes.length;
      if (total > SKILL_LIMITS.bytes) throw overLimit(`${SKILL_LIMITS.bytes} bytes`);
      const digest = `sha256:${createHash("sha256").update(bytes).digest("hex")}`;
      resources.push({ uri: skillUri(served.name, path), size: bytes.length, digest });
    }
    return resources;
  }
}

function overLimit(limit: string): SkillLimitError {
  return new SkillLimitError("not-served", `it has over ${limit}`);
}
