/**
 * Packs skills as a static site, a module or archives.
 *
 * @module @skillspool/core/publishing
 */
export { type PackOptions, type PackReport, packSkills } from "./pack.ts";
