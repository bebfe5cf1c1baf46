import { type Portable, portableSkills } from "../authoring/portable-skills.ts";
import type { Diagnostic } from "../errors/diagnostic.ts";
import { InvalidSourceError, SkillError, SkillLimitError } from "../errors/errors.ts";
import { toBase64 } from "../model/base64.ts";
import { Pace } from "../model/pace.ts";
import { portableName } from "../model/portable-name.ts";
import type { Skill, SkillEntry } from "../model/skill.ts";
import { withoutTagCharacters } from "../model/tag-characters.ts";
import { listAssets, readAsset } from "../skills/assets.ts";
import { assetDigests } from "../skills/digests.ts";
import { perSkillFile } from "../skills/file-cache.ts";
import { perView, type View } from "../skills/view.ts";
import { manifestOf, type Reader, type ServedEntry, type SkillFormat } from "./manifest.ts";
import { SKILL_FILE, skillUri } from "./skill-uri.ts";

/** A file's text or, for any other file, its bytes and their base64. */
export type ServedFile = { mimeType: string } & ({ text: string } | { bytes: Uint8Array; base64: string });

/** A file or folder directly inside a served folder. */
export interface FolderItem {
  name: string;
  uri: string;
  isFolder: boolean;
}

interface EntryOptions {
  reader: Reader;
  /** Whether to read the SKILL.md even if it seems unchanged. */
  reread: boolean;
}

/** The format hashes on another thread, so a page starts each skill's entry without waiting for the one before. */
interface PendingEntry {
  outcome: Promise<ServedEntry | Error>;
}

/** A view's skills as files at `skill://` URIs. It holds the caches that all of a server's requests share. */
export class ServedFiles {
  readonly #format: SkillFormat;
  readonly #report: (diagnostic: Diagnostic) => void;
  readonly #manifests = {
    host: perSkillFile((skill) => this.#startManifest(skill, "host")),
    model: perSkillFile((skill) => this.#startManifest(skill, "model")),
  };

  /** Returns the skills by the names in their URIs, sorted by those names. */
  readonly byName: (view: View) => Map<string, Portable> = perView((view) => {
    const { byName, leftOut } = portableSkills(view.skills);
    for (const { skill, reason } of leftOut) this.#reportLeftOut(skill, reason);
    return byName;
  });

  constructor(format: SkillFormat, report: (diagnostic: Diagnostic) => void) {
    this.#format = format;
    this.#report = report;
  }

  /** Returns the URI of a path in a skill. A skill that has no portable name keeps its own. */
  uriOf(view: View, name: string, path: string): string {
    const entry = view.find(name)?.entry;
    const served = entry && this.byName(view).get(portableName(entry));
    return skillUri(served && served.skill === entry ? served.name : name, path);
  }

  /** Returns the entries of the skills that can be served. It reads one skill at a time, which bounds memory. */
  async entries(view: View, skills: Portable[], options: EntryOptions): Promise<ServedEntry[]> {
    const pace = new Pace();
    const started: [Portable, () => Promise<ServedEntry>][] = [];
    for (const served of skills) {
      const finish = await this.#startEntry(view, served, options).catch((error) =>
        this.#skip(served, error),
      );
      if (finish) started.push([served, finish]);
      if (pace.isDue()) await pace.pause();
    }
    const entries = started.map(([served, finish]) => finish().catch((error) => this.#skip(served, error)));
    return (await Promise.all(entries)).filter((entry) => entry !== undefined);
  }

  /** Returns one file. For a model, a skill that sets `disable-model-invocation` has none. */
  async read(view: View, served: Portable, path: string, reader: Reader): Promise<ServedFile | undefined> {
    const { name, modelInvocable } = served.skill;
    if (reader === "model" && !modelInvocable) return undefined;
    if (path === SKILL_FILE) {
      const { text } = await manifestOf(await view.read(name), this.#format, reader);
      return { mimeType: "text/markdown", text };
    }
    const { content, bytes, mediaType: mimeType } = await readAsset(assetView(view, served), name, path);
    if (content === undefined) return { mimeType, bytes, base64: toBase64(bytes) };
    return { mimeType, text: reader === "model" ? withoutTagCharacters(content) : content };
  }

  /** Returns what is directly inside a folder, sorted by name. The empty path is the skill's own folder. */
  async folder(view: View, served: Portable, folder: string): Promise<FolderItem[]> {
    const prefix = folder === "" ? "" : `${folder}/`;
    const items = new Map<string, FolderItem>();
    for (const path of [SKILL_FILE, ...(await listAssets(assetView(view, served), served.skill.name))]) {
      if (!path.startsWith(prefix)) continue;
      const [name = "", below] = path.slice(prefix.length).split("/");
      items.set(name, { name, uri: skillUri(served.name, prefix + name), isFolder: below !== undefined });
    }
    return [...items.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  /** Reads a skill's files, and returns a function that waits for its entry. */
  async #startEntry(
    view: View,
    served: Portable,
    options: EntryOptions,
  ): Promise<() => Promise<ServedEntry>> {
    const { name } = served.skill;
    const { outcome } = await this.#manifests[options.reader](view, name, options);
    const assets = await assetDigests(assetView(view, served), name, (files) => this.#checkLimits(files));
    return async () => {
      const entry = await outcome;
      if (entry instanceof Error) throw entry;
      const resources = [...entry.resources];
      for (const asset of assets) {
        const { size, digest } = options.reader === "model" ? (asset.withoutTags ?? asset) : asset;
        resources.push({ uri: skillUri(served.name, asset.path), size, digest });
      }
      this.#checkLimits(resources);
      return { ...entry, resources };
    };
  }

  #startManifest(skill: Skill, reader: Reader): PendingEntry {
    const outcome = manifestOf(skill, this.#format, reader).then(
      // The entry's strings are slices, which would keep the whole file in memory.
      ({ entry }) => JSON.parse(JSON.stringify(entry)),
      (error) => error,
    );
    return { outcome };
  }

  /** Hosts need not load a skill that is over the format's limits, so it is not served. */
  #checkLimits(files: readonly { size?: number }[]): void {
    const { limits } = this.#format;
    if (files.length > limits.files)
      throw new SkillLimitError("not-served", `it has over ${limits.files} files`);
    const total = files.reduce((sum, { size = 0 }) => sum + size, 0);
    if (total > limits.bytes) throw new SkillLimitError("not-served", `it has over ${limits.bytes} bytes`);
  }

  /** Reports an error that is about one skill. Any other error fails the request. */
  #skip({ skill }: Portable, error: unknown): undefined {
    if (!(error instanceof SkillError) || error instanceof InvalidSourceError) throw error;
    this.#reportLeftOut(skill, error.message.replace(/\s*\n\s*/g, " ").replace(/\.$/, ""));
  }

  #reportLeftOut({ path }: SkillEntry, reason: string): void {
    const message = `the skills extension does not serve this skill: ${reason}.`;
    this.#report({ severity: "warning", code: "not-served", message, path });
  }
}

/** A hidden skill is served with its flag, so it must not also be served without it, as its parent's assets. */
function assetView(view: View, { skill }: Portable): View {
  return skill.modelInvocable ? view.forModel() : view;
}
