import { relative, sep } from "node:path";
import {
  type RenderedCatalog,
  renderCatalog,
  type Skill,
  type SkillEntry,
  type Skills,
} from "@skillspool/core";
import {
  explainMatch,
  type Finding,
  type MatchExplanation,
  repairText,
  validatePaths,
  validateText,
} from "@skillspool/core/authoring";
import { z } from "zod";
import { makePlan } from "../agent/plan.ts";
import { type AgentRun, runAgent } from "../agent/scripted-agent.ts";
import { Findings } from "./findings.ts";

const count = z.int().min(0);

export const INPUTS = {
  overview: z.object({}),
  skills: z.object({ query: z.string(), limit: count }),
  skill: z.object({ name: z.string() }),
  asset: z.object({ name: z.string(), path: z.string() }),
  findings: z.object({ code: z.string(), limit: count }),
  match: z.object({ paths: z.array(z.string()).max(1000) }),
  prompt: z.object({ budget: count }),
  check: z.object({ text: z.string(), strict: z.boolean() }),
  agent: z.object({ task: z.string() }),
};

export type Route = keyof typeof INPUTS;
export type Input<Name extends Route> = z.infer<(typeof INPUTS)[Name]>;
export type Output<Name extends Route> = Awaited<ReturnType<Api[Name]>>;

const SHOWN_MATCHES = 200;
const SHOWN_CHARACTERS = 200_000;

/** What the page can ask. Nothing here writes. */
export class Api {
  readonly #skills: Skills;
  readonly #folder: string;
  readonly #findings: Findings;

  constructor(skills: Skills, folder: string) {
    this.#skills = skills;
    this.#folder = folder;
    this.#findings = new Findings(skills, folder);
  }

  async overview(): Promise<{ folder: string; skills: number; leftOut: number }> {
    const { skills, diagnostics } = await this.#skills.snapshot();
    const leftOut = diagnostics.filter(
      ({ severity, code }) => severity === "error" || code === "shadowed",
    ).length;
    return { folder: this.#folder, skills: skills.length, leftOut };
  }

  async skills({ query, limit }: Input<"skills">): Promise<{ total: number; skills: SkillEntry[] }> {
    const { skills } = await this.#skills.snapshot();
    if (query.trim() === "") return { total: skills.length, skills: skills.slice(0, limit) };
    const byName = new Map(skills.map((skill) => [skill.name, skill]));
    const ranked = (await this.#skills.search(query, { limit: Infinity })).map(({ name }) => name);
    // Search matches whole words, and someone who is still typing has only part of one.
    const partial = [...byName.keys()].filter((name) =>
      name.toLowerCase().includes(query.trim().toLowerCase()),
    );
    const names = [...new Set([...ranked, ...partial])];
    return { total: names.length, skills: names.slice(0, limit).flatMap((name) => byName.get(name) ?? []) };
  }

  async skill({ name }: Input<"skill">): Promise<{ skill: Skill; assets: string[]; findings: Finding[] }> {
    const skill = await this.#skills.read(name);
    const { diagnostics } = await validatePaths([skill.path]);
    const assets = await this.#skills.listAssets(name);
    return { skill: this.#shorten(skill), assets, findings: diagnostics.map((each) => this.#shorten(each)) };
  }

  async asset({
    name,
    path,
  }: Input<"asset">): Promise<{ mediaType: string; size: number; content?: string; cut: boolean }> {
    const { mediaType, bytes, content } = await this.#skills.readAsset(name, path);
    const cut = (content?.length ?? 0) > SHOWN_CHARACTERS;
    return { mediaType, size: bytes.length, content: content?.slice(0, SHOWN_CHARACTERS), cut };
  }

  async findings({
    code,
    limit,
  }: Input<"findings">): Promise<{ total: number; codes: [string, number][]; findings: Finding[] }> {
    const all = await this.#findings.current();
    const codes = new Map<string, number>();
    for (const finding of all) codes.set(finding.code, (codes.get(finding.code) ?? 0) + 1);
    const chosen = all.filter((finding) => code === "" || finding.code === code);
    return {
      total: chosen.length,
      codes: [...codes],
      findings: chosen.slice(0, limit).map((each) => this.#shorten(each)),
    };
  }

  async match({
    paths,
  }: Input<"match">): Promise<{ total: number; skills: (SkillEntry & { through: MatchExplanation[] })[] }> {
    const model = this.#skills.forModel();
    const matched = new Set((await model.matchSkills(paths)).map(({ name }) => name));
    const skills = (await model.snapshot()).skills
      .filter(({ name }) => matched.has(name))
      .slice(0, SHOWN_MATCHES);
    const through = (skill: SkillEntry): MatchExplanation[] =>
      paths.map((path) => explainMatch(skill, path)).filter(({ pattern }) => pattern !== undefined);
    return { total: matched.size, skills: skills.map((skill) => ({ ...skill, through: through(skill) })) };
  }

  async prompt({
    budget,
  }: Input<"prompt">): Promise<
    Pick<RenderedCatalog, "text" | "form"> & Record<"whole" | "shortened" | "omitted", number>
  > {
    const { skills } = await this.#skills.forModel().snapshot();
    const { text, form, shortened, omitted } = renderCatalog(skills, { budget });
    const whole = skills.length - shortened.length - omitted.length;
    return { text, form, whole, shortened: shortened.length, omitted: omitted.length };
  }

  async check({ text, strict }: Input<"check">): Promise<{ findings: Finding[]; repaired: string }> {
    return { findings: validateText(text, { strict }), repaired: repairText(text) };
  }

  async agent({ task }: Input<"agent">): Promise<{ run?: AgentRun; path?: string }> {
    const plan = await makePlan(this.#skills, task);
    return plan ? { run: await runAgent(this.#skills, plan, task), path: plan.path } : {};
  }

  #shorten<Item extends { path: string; message?: string }>(item: Item): Item {
    const message = item.message?.replaceAll(this.#folder + sep, "");
    return { ...item, message, path: relative(this.#folder, item.path) };
  }
}
