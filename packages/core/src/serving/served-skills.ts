import type { Portable } from "../authoring/portable-skills.ts";
import type { Diagnostic } from "../errors/diagnostic.ts";
import { type InvalidSourceError, SkillError } from "../errors/errors.ts";
import type { Locate } from "../model/locate.ts";
import type { Awaitable } from "../model/pace.ts";
import type { SkillEntry } from "../model/skill.ts";
import { withoutTagCharacters } from "../model/tag-characters.ts";
import type { Arguments } from "../prompt/arguments.ts";
import { commandsOf, skillFor } from "../prompt/commands.ts";
import { hostInstructions } from "../prompt/host-instructions.ts";
import { invokeFirstPage } from "../prompt/invocation.ts";
import type { Skills } from "../skills/skills.ts";
import { perView, type View } from "../skills/view.ts";
import { type Page, pageByName } from "../tools/page.ts";
import { relocateError, type SkillTool } from "../tools/skill-tool.ts";
import { skillTools } from "../tools/skill-tools.ts";
import type { Reader, ServedEntry, SkillFormat } from "./manifest.ts";
import { pageSize } from "./page-size.ts";
import { ReportingSkills } from "./reporting-skills.ts";
import { type FolderItem, type ServedFile, ServedFiles } from "./served-files.ts";
import { parseSkillUri, SKILL_FILE } from "./skill-uri.ts";

/** Gemini CLI reads only the first page of commands. */
const COMMANDS_PAGE = 10_000;
const ENTRIES_PAGE = 50;
const FOLDER_PAGE = 1000;

export interface ServingOptions {
  format: SkillFormat;
  /** The most characters for the instructions. */
  budget?: number;
  /** Whether tools and prompts show real paths. If not, they use `locate`, or else `skill://` URIs. */
  showsPaths: boolean;
  locate?: Locate;
  /** Gets each diagnostic, possibly more than once. */
  onDiagnostic: (diagnostic: Diagnostic) => void;
  /** Gets the error of a source that fails a call, with its cause. */
  onError?: (error: InvalidSourceError) => void;
}

/** A skill that a user may start by typing `name`. Its texts have no tag characters. */
export interface Command {
  name: string;
  /** The skill's own name. */
  title: string;
  description: string;
  argumentHint: string | undefined;
}

/** What all the requests of one server share. */
interface Shared {
  files: ServedFiles;
  instructionsOf: (view: View) => string;
  locate: Locate | undefined;
  onError: ServingOptions["onError"];
}

/** Skills as a server offers them to a host. Results are plain data, and errors show none of the server's paths. */
export class ServedSkills {
  readonly #skills: Skills;
  readonly #shared: Shared;

  static create(skills: Skills, options: ServingOptions): ServedSkills {
    const { format, budget, showsPaths, onDiagnostic, onError } = options;
    const files = new ServedFiles(format, onDiagnostic);
    const instructionsOf = perView((view) => {
      for (const diagnostic of view.settled.snapshot.diagnostics) onDiagnostic(diagnostic);
      return hostInstructions(view.forModel().skills, budget);
    });
    // A tool locates paths in the middle of a call, which has had its scan.
    const lastScanned = skills.withMaxAge(Infinity);
    const toUri: Locate = (name, path) => lastScanned.withView((view) => files.uriOf(view, name, path));
    const locate = showsPaths ? undefined : (options.locate ?? toUri);
    return new ServedSkills(skills, { files, instructionsOf, locate, onError });
  }

  private constructor(skills: Skills, shared: Shared) {
    this.#skills = skills;
    this.#shared = shared;
  }

  /** Returns the same skills for one request of several calls, which then share one scan. */
  pinned(): ServedSkills {
    return new ServedSkills(this.#skills.pinned(), this.#shared);
  }

  /** Returns the list of skills for the host's model. */
  instructions(): Promise<string> {
    return this.#skills.withView(this.#shared.instructionsOf);
  }

  /** Returns the five tools. */
  tools(): SkillTool[] {
    const { locate, onError } = this.#shared;
    return skillTools(new ReportingSkills(this.#skills, onError), { locate });
  }

  /** Returns a page of commands, and how many there are on all pages. */
  commands(cursor: string | undefined): Promise<Page<Command> & { total: number }> {
    return this.#answer("prompts", (view) => {
      const all = [...commandsOf(view)].map(([name, skill]) => ({ name, skill }));
      const { items, ...next } = pageByName(all, cursor, pageSize(all.length, COMMANDS_PAGE));
      return { items: items.map(({ name, skill }) => toCommand(name, skill)), total: all.length, ...next };
    });
  }

  /**
   * Returns the text that starts a command, or `undefined` if there is no such command.
   *
   * @param wouldExpand - Whether the host would treat a text as a template. It then gets a call to `load_skill`.
   */
  prompt(
    command: string,
    args: Arguments,
    wouldExpand: (text: string) => boolean,
  ): Promise<{ description: string; text: string } | undefined> {
    const answer = async (view: View): Promise<{ description: string; text: string } | undefined> => {
      const skill = skillFor(view, command);
      if (!skill) return undefined;
      const text = await invokeFirstPage(view, skill.name, args, {
        locate: this.#shared.locate,
        wouldExpand,
      });
      return { description: withoutTagCharacters(skill.description), text };
    };
    return this.#answer(command, answer, (view) => skillFor(view, command)?.name ?? command);
  }

  /** Returns a page of entries. It reads the files of that page only. */
  entries(cursor: string | undefined, reader: Reader): Promise<Page<ServedEntry>> {
    const { files } = this.#shared;
    return this.#answer("skills", async (view) => {
      const all = [...files.byName(view).values()];
      const { items, ...next } = pageByName(all, cursor, pageSize(all.length, ENTRIES_PAGE));
      return { items: await files.entries(view, items, { reader, reread: false }), ...next };
    });
  }

  /** Returns the entry of the skill whose SKILL.md is at `uri`, if there is one. */
  entry(uri: string, reader: Reader): Promise<ServedEntry | undefined> {
    return this.#answerAt(uri, async (view, served, path) => {
      if (path !== SKILL_FILE) return undefined;
      const [entry] = await this.#shared.files.entries(view, [served], { reader, reread: true });
      return entry;
    });
  }

  /** Returns the file at `uri`, or `undefined` if no skill is served there. */
  readFile(uri: string, reader: Reader): Promise<ServedFile | undefined> {
    return this.#answerAt(uri, (view, served, path) => this.#shared.files.read(view, served, path, reader));
  }

  /** Returns a page of the folder at `uri`, if there is one. */
  readFolder(uri: string, cursor: string | undefined): Promise<Page<FolderItem> | undefined> {
    return this.#answerAt(uri, async (view, served, path) => {
      const all = await this.#shared.files.folder(view, served, path);
      return all.length > 0 ? pageByName(all, cursor, pageSize(all.length, FOLDER_PAGE)) : undefined;
    });
  }

  async #answerAt<T>(
    uri: string,
    answer: (view: View, served: Portable, path: string) => Promise<T | undefined>,
  ): Promise<T | undefined> {
    const parsed = parseSkillUri(uri);
    if (!parsed) return undefined;
    const find = (view: View): Portable | undefined => this.#shared.files.byName(view).get(parsed.name);
    const answerIfServed = async (view: View): Promise<T | undefined> => {
      const served = find(view);
      return served && answer(view, served, parsed.path);
    };
    return this.#answer(uri, answerIfServed, (view) => find(view)?.skill.name ?? parsed.name);
  }

  /**
   * @param location - What an error shows in place of a path.
   * @param nameOf - Returns the skill's own name, for a call about one skill. An alias such as `boat-hire` for
   * `Boat Hire` would count as not found, and cost a scan each time.
   */
  async #answer<T>(
    location: string,
    answer: (view: View) => Awaitable<T>,
    nameOf?: (view: View) => string,
  ): Promise<T> {
    const skills = new ReportingSkills(this.#skills.pinned(), this.#shared.onError);
    try {
      const name = nameOf && (await skills.withView(nameOf));
      return await skills.withView(answer, name);
    } catch (error) {
      throw error instanceof SkillError ? relocateError(error, location) : error;
    }
  }
}

function toCommand(name: string, skill: SkillEntry): Command {
  return {
    name,
    title: withoutTagCharacters(skill.name),
    description: withoutTagCharacters(skill.description),
    argumentHint: skill.argumentHint && withoutTagCharacters(skill.argumentHint),
  };
}
