import { renderCatalog, type Skill, SkillCatalog } from "@skillspool/core";
import { loadSkillTool, type SkillTool } from "@skillspool/core/tools";
import { BaseSkills } from "./base-skills.ts";

/**
 * Skills that ship with an app: read once and strictly, and listed in full. Its one tool is `load_skill`, so the model
 * cannot read assets.
 *
 * @example
 * ```ts
 * const skills = new FilesystemSkills(["./skills"], { nodes: ["writer"] });
 * const { middleware, tools } = aiSdkSkills(skills, { node: "writer" });
 * ```
 */
export class FilesystemSkills extends BaseSkills {
  readonly #catalog: SkillCatalog;
  readonly #text: string;
  readonly #tool: SkillTool;

  /**
   * @param roots - Roots as for `SkillCatalog`, or a catalog that is already built.
   * @param options - `nodes` names the agents or nodes whose requests get the list. A misspelt name gets nothing.
   */
  constructor(roots: Iterable<string | URL> | SkillCatalog, options: { nodes: Iterable<string> }) {
    if (options?.nodes === undefined) throw new TypeError('nodes is required, such as ["agent"].');
    super(options.nodes);
    this.#catalog = roots instanceof SkillCatalog ? roots : new SkillCatalog(roots);
    const usable = this.listSkills().filter((skill) => skill.modelInvocable);
    this.#text = renderCatalog(usable, { budget: Infinity }).text;
    this.#tool = loadSkillTool(this.#catalog);
  }

  /** Every skill, sorted by name, including those that the model may not use. */
  listSkills(): Skill[] {
    return this.#catalog.listSkills();
  }

  /** One skill. It throws `SkillNotFoundError` for an unknown name. */
  get(name: string): Skill {
    return this.#catalog.get(name);
  }

  /** `load_skill`. */
  tools(): SkillTool[] {
    return [this.#tool];
  }

  protected override render(): string {
    return this.#text;
  }
}
