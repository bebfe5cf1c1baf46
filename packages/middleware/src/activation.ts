import { type RenderedActive, renderActiveSkills, type Skills, type Snapshot } from "@skillspool/core";

/** The bodies that apply to requests, for one snapshot. The last answer is kept, as an agent's steps repeat it. */
export class Activation {
  readonly #always: string[];
  readonly #hasGlobs: boolean;
  #last: { paths: string; result: Promise<RenderedActive> } | undefined;

  constructor({ skills }: Snapshot) {
    this.#always = skills.filter((skill) => skill.alwaysApply).map(({ name }) => name);
    this.#hasGlobs = skills.some((skill) => skill.globs.length > 0);
  }

  async render(skills: Skills, given: string[]): Promise<RenderedActive> {
    const paths = this.#hasGlobs ? given : [];
    const key = JSON.stringify(paths);
    if (this.#last?.paths !== key) this.#last = { paths: key, result: this.#render(skills, paths) };
    const last = this.#last;
    try {
      const active = await last.result;
      if (active.unreadable.length > 0 && this.#last === last) this.#last = undefined;
      return active;
    } catch (error) {
      this.#last = undefined;
      throw error;
    }
  }

  /** Always-apply skills come first, so that the start of the text stays the same when the paths change. */
  async #render(skills: Skills, paths: string[]): Promise<RenderedActive> {
    const matched = (await skills.matchSkills(paths)).map(({ name }) => name);
    return renderActiveSkills(skills, [...new Set([...this.#always, ...matched])]);
  }
}
