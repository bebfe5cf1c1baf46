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
import type { Skills } from "@skillspool/core";
import { InvalidSourceError, SkillError, SkillLimitError } from "@skillspool/core";
import {
  assetDigests,
  listAssets,
  Pace,
  type Portable,
  pageByName,
  readAsset,
  type View,
} from "@skillspool/core/adapter";
import { manifestOf, ownEntryOf } from "./manifest.ts";
import { pageSize } from "./page-size.ts";
import { answering } from "./protocol-errors.ts";
import type { Report } from "./reporter.ts";
import { notServed, type ServedNames } from "./served-names.ts";
import { parseSkillUri, SKILL_FILE, skillUri } from "./skill-uri.ts";

const DIRECTORY_PAGE = 1000;

/** Feeds the SDK's skills extension from core. It reads files only for the page or URI that is asked for. */
export class ExtensionSource implements SkillSource {
  readonly #skills: Pick<Skills, "withView">;
  readonly #report: Report;
  readonly #names: ServedNames;

  constructor(skills: Pick<Skills, "withView">, names: ServedNames, report: Report) {
    this.#skills = skills;
    this.#report = report;
    this.#names = names;
  }

  list({ cursor }: { cursor?: string }): Promise<{ skills: Entry[]; nextCursor?: string }> {
    return answering(this.#skills, "skills", async (view) => {
      const sorted = [...this.#names(view).values()];
      const { items, ...next } = pageByName(sorted, cursor, pageSize(sorted.length, 50));
      return { skills: await this.#entriesOf(view, items, { reread: false }), ...next };
    });
  }

  get(uri: string): Promise<Entry | undefined> {
    return this.#at(uri, async (view, served, path) =>
      path === SKILL_FILE ? (await this.#entriesOf(view, [served], { reread: true }))[0] : undefined,
    );
  }

  read(uri: string): Promise<SkillReadResult | undefined> {
    return this.#at(uri, readFile);
  }

  /** The same as `read`, except that a hidden skill does not exist. */
  readForModel(uri: string): Promise<SkillReadResult | undefined> {
    return this.#at(uri, async (view, served, path) =>
      served.skill.modelInvocable ? readFile(view, served, path) : undefined,
    );
  }

  readDirectory(
    uri: string,
    { cursor }: { cursor?: string },
  ): Promise<{ resources: Resource[] } | undefined> {
    return this.#at(uri, async (view, served, folder) => {
      const prefix = folder === "" ? "" : `${folder}/`;
      const children = new Map<string, Resource>();
      for (const path of [SKILL_FILE, ...(await listAssets(assetsOf(view, served), served.skill.name))]) {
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
    answer: (view: View, served: Portable, path: string) => Promise<T | undefined>,
  ): Promise<T | undefined> {
    return answering(this.#skills, uri, async (view) => {
      const parsed = parseSkillUri(uri);
      const served = parsed && this.#names(view).get(parsed.name);
      return parsed && served && answer(view, served, parsed.path);
    });
  }

  /** It reads one skill at a time, which bounds the memory and the calls to a source. */
  async #entriesOf(view: View, skills: Portable[], options: { reread: boolean }): Promise<Entry[]> {
    const pace = new Pace();
    const started: [Portable, () => Promise<Entry>][] = [];
    for (const served of skills) {
      const finish = await startEntry(view, served, options).catch((error) => this.#refuse(served, error));
      if (finish) started.push([served, finish]);
      if (pace.isDue()) await pace.pause();
    }
    const entries = started.map(([served, finish]) => finish().catch((error) => this.#refuse(served, error)));
    return (await Promise.all(entries)).filter((entry) => entry !== undefined);
  }

  /** Reports why one skill is left out. Any other error fails the request. */
  #refuse({ skill }: Portable, error: unknown): undefined {
    const refusal = error instanceof SkillError || error instanceof SkillCatalogError;
    if (!refusal || error instanceof InvalidSourceError) throw error;
    notServed(this.#report, skill, error.message.replace(/\s*\n\s*/g, " ").replace(/\.$/, ""));
  }
}

async function readFile(view: View, served: Portable, path: string): Promise<SkillReadResult> {
  const { name } = served.skill;
  if (path === SKILL_FILE) {
    const { text } = await manifestOf(await view.read(name));
    return { text, mimeType: "text/markdown" };
  }
  const { content, bytes, mediaType: mimeType } = await readAsset(assetsOf(view, served), name, path);
  return content === undefined ? { bytes, mimeType } : { text: content, mimeType };
}

/** Reads a skill's files, and gives a function that waits for its entry. */
async function startEntry(
  view: View,
  served: Portable,
  options: { reread: boolean },
): Promise<() => Promise<Entry>> {
  const { name } = served.skill;
  const { outcome } = await ownEntryOf(view, name, options);
  const assets = await assetDigests(assetsOf(view, served), name, checkLimits);
  return async () => {
    const entry = await outcome;
    if (entry instanceof Error) throw entry;
    const resources = [
      ...(entry.resources as SkillResourceEntry[]),
      ...assets.map(({ path, size, digest }) => ({ uri: skillUri(served.name, path), size, digest })),
    ];
    checkLimits(resources);
    return { ...entry, resources };
  };
}

/** Hosts need not load a skill past the extension's limits, so it stops there. */
function checkLimits(files: readonly { size?: number }[]): void {
  if (files.length > SKILL_LIMITS.files) throw overLimit(`${SKILL_LIMITS.files} files`);
  const total = files.reduce((sum, { size = 0 }) => sum + size, 0);
  if (total > SKILL_LIMITS.bytes) throw overLimit(`${SKILL_LIMITS.bytes} bytes`);
}

/** A hidden skill is served with its flag, so it must not also pass unflagged as its parent's files. */
function assetsOf(view: View, { skill }: Portable): View {
  return skill.modelInvocable ? view.forModel() : view;
}

function overLimit(limit: string): SkillLimitError {
  return new SkillLimitError("not-served", `it has over ${limit}`);
}
