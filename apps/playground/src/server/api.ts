import { dirname, sep } from "node:path";
import { renderCatalog, type Skill, type SkillEntry, SkillError } from "@skillspool/core";
import {
  explainMatch,
  type Finding,
  type MatchExplanation,
  repairText,
  validatePaths,
  validateText,
} from "@skillspool/core/authoring";
import { LiveSkills } from "@skillspool/middleware";
import { structuredPatch } from "diff";
import { z } from "zod";
import { Conversations, type Turn } from "../agent/conversations.ts";
import { describeFile, type FileView } from "./describe-file.ts";
import { asFinding, Findings } from "./findings.ts";
import type { Settings } from "./settings.ts";

const count = z.int().min(0);
const paths = z.array(z.string()).max(1000);
const id = z.uuid();

export const INPUTS = {
  overview: z.object({}),
  skills: z.object({ query: z.string() }),
  skill: z.object({ name: z.string() }),
  asset: z.object({ name: z.string(), path: z.string() }),
  findings: z.object({ code: z.string(), query: z.string(), limit: count }),
  match: z.object({ paths }),
  prompt: z.object({ budget: count }),
  check: z.object({ text: z.string(), strict: z.boolean() }),
  agent: z.object({ id }),
  say: z.object({ id, message: z.string().trim().min(1), paths, trims: z.boolean() }),
};

export type Route = keyof typeof INPUTS;
export type Input<Name extends Route> = z.infer<(typeof INPUTS)[Name]>;
export type Output<Name extends Route> = Awaited<ReturnType<Api[Name]>>;

type Row = Pick<SkillEntry, "name" | "description" | "alwaysApply" | "modelInvocable">;
type Explained = Row & { through: MatchExplanation[] };

const SHOWN_MATCHES = 200;

/** What the page can ask. Nothing here changes a skill. */
export class Api {
  readonly #settings: Settings;
  readonly #findings: Findings;
  readonly #conversations: Conversations;
  /** Where each skill that was opened lay, so that an edit which breaks it can be explained. */
  readonly #opened = new Map<string, string>();

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#findings = new Findings(settings.skills, settings.folders);
    this.#conversations = new Conversations(settings);
  }

  async overview(): Promise<{ sources: string[]; skills: number; leftOut: number }> {
    const { skills, diagnostics } = await this.#settings.skills.snapshot();
    const leftOut = diagnostics.filter(({ severity, code }) => severity === "error" || code === "shadowed");
    return {
      sources: this.#settings.sources,
      skills: skills.length,
      leftOut: new Set(leftOut.map(({ path }) => path)).size,
    };
  }

  async skills({ query }: Input<"skills">): Promise<{ skills: Row[] }> {
    const { skills } = await this.#settings.skills.snapshot();
    const typed = query.trim().toLowerCase();
    if (typed === "") return { skills: skills.map(toRow) };
    const byName = new Map(skills.map((skill) => [skill.name, skill]));
    const ranked = (await this.#settings.skills.search(query, { limit: Infinity })).map(({ name }) => name);
    // Search needs three letters of a word, and someone who is still typing may have fewer.
    const partial = [...byName.keys()].filter((name) => name.toLowerCase().includes(typed));
    return {
      skills: [...new Set([...ranked, ...partial])].flatMap((name) => byName.get(name) ?? []).map(toRow),
    };
  }

  async skill({ name }: Input<"skill">): Promise<{ skill?: Skill; assets: string[]; findings: Finding[] }> {
    const { skills } = this.#settings;
    try {
      const skill = await skills.read(name);
      this.#opened.set(name, skill.path);
      return {
        skill: this.#shorten(skill),
        assets: await skills.listAssets(name),
        findings: await this.#findingsAt(skill.path),
      };
    } catch (error) {
      if (!(error instanceof SkillError)) throw error;
      const broken = (await skills.diagnostics()).find(
        ({ severity, path }) =>
          severity === "error" && (path === this.#opened.get(name) || dirname(path).endsWith(sep + name)),
      );
      if (!broken) throw error;
      return { assets: [], findings: await this.#findingsAt(broken.path) };
    }
  }

  asset({ name, path }: Input<"asset">): Promise<FileView> {
    return describeFile(this.#settings.skills, name, path);
  }

  async findings({ code, query, limit }: Input<"findings">): Promise<
    Record<"skills" | "errors" | "warnings" | "chosen", number> & {
      codes: [string, number][];
      findings: Finding[];
    }
  > {
    const all = (await this.#findings.current()).map((each) => this.#shorten(each));
    const codes = new Map<string, number>();
    for (const finding of all) codes.set(finding.code, (codes.get(finding.code) ?? 0) + 1);
    const typed = query.trim().toLowerCase();
    const chosen = all.filter(
      (each) =>
        (code === "" || each.code === code) &&
        `${each.path} ${each.code} ${each.message}`.toLowerCase().includes(typed),
    );
    const errors = all.filter(({ severity }) => severity === "error").length;
    const { skills } = await this.overview();
    return {
      skills,
      errors,
      warnings: all.length - errors,
      chosen: chosen.length,
      codes: [...codes],
      findings: chosen.slice(0, limit),
    };
  }

  /** What a request with these paths would get, and the skills that a `!` pattern keeps out of it. */
  async match({ paths }: Input<"match">): Promise<{
    project: string;
    total: number;
    active: Explained[];
    excluded: Explained[];
  }> {
    const { skills, project } = this.#settings;
    const model = skills.forModel();
    const matched = new Set((await model.matchSkills(paths)).map(({ name }) => name));
    const all = (await model.snapshot()).skills;
    const explain = (skill: SkillEntry): Explained => ({
      ...toRow(skill),
      through: paths
        .map((path) => explainMatch(skill, path, project))
        .filter(({ pattern }) => pattern !== undefined),
    });
    const active = all.filter(({ name, alwaysApply }) => alwaysApply || matched.has(name));
    const others = all.filter(
      (skill) =>
        !skill.alwaysApply && !matched.has(skill.name) && skill.globs.some((glob) => glob.startsWith("!")),
    );
    const excluded = others.map(explain).filter(({ through }) => through.length > 0);
    return {
      project,
      total: active.length,
      active: active.slice(0, SHOWN_MATCHES).map(explain),
      excluded: excluded.slice(0, SHOWN_MATCHES),
    };
  }

  async prompt({
    budget,
  }: Input<"prompt">): Promise<
    { text: string; form: "full" | "shortened" | "search"; listLength: number; whole: number } & Record<
      "shortened" | "omitted" | "hidden" | "always",
      readonly string[]
    >
  > {
    const { skills } = this.#settings;
    const all = (await skills.snapshot()).skills;
    const offered = (await skills.forModel().snapshot()).skills;
    const { text: list, form, shortened, omitted } = renderCatalog(offered, { budget });
    return {
      text: (await new LiveSkills(skills, { budget }).systemText({ request: { messages: [] } })) ?? "",
      form,
      listLength: list.length,
      whole: offered.length - shortened.length - omitted.length,
      shortened,
      omitted,
      hidden: all.filter(({ modelInvocable }) => !modelInvocable).map(({ name }) => name),
      always: offered.filter(({ alwaysApply }) => alwaysApply).map(({ name }) => name),
    };
  }

  async check({
    text,
    strict,
  }: Input<"check">): Promise<{ findings: Finding[]; repaired: string; diff: string[] }> {
    const repaired = repairText(text);
    const diff = structuredPatch("", "", text, repaired, "", "", { context: 1 }).hunks.flatMap(
      ({ lines }) => lines,
    );
    return { findings: validateText(text, { strict }), repaired, diff };
  }

  async agent({
    id,
  }: Input<"agent">): Promise<{ model: string | undefined; allowsScripts: boolean; turns: Turn[] }> {
    const { model, allowsScripts } = this.#settings;
    return { model: model?.name, allowsScripts, turns: this.#conversations.turnsOf(id) };
  }

  async say({ id, ...said }: Input<"say">): Promise<object> {
    await this.#conversations.say(id, said);
    return {};
  }

  async #findingsAt(path: string): Promise<Finding[]> {
    const { skills, folders } = this.#settings;
    const found = folders.some((folder) => path.startsWith(folder))
      ? (await validatePaths([path])).diagnostics
      : (await skills.diagnostics()).filter((each) => each.path === path).map(asFinding);
    return found.map((each) => this.#shorten(each));
  }

  /** Leaves out the folder that all the sources share. */
  #shorten<Item extends { path: string; message?: string }>(item: Item): Item {
    const [first = "", ...others] = this.#settings.folders;
    let shared = first;
    while (dirname(shared) !== shared && !others.every((folder) => folder.startsWith(shared + sep)))
      shared = dirname(shared);
    const shorten = (text: string): string => (shared.length > 1 ? text.replaceAll(shared + sep, "") : text);
    return { ...item, message: item.message && shorten(item.message), path: shorten(item.path) };
  }
}

function toRow({ name, description, alwaysApply, modelInvocable }: SkillEntry): Row {
  return { name, description: description.slice(0, 140), alwaysApply, modelInvocable };
}
