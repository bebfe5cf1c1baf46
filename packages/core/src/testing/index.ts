/**
 * Tests that each skill is chosen for the requests that it is meant for.
 *
 * @module @skillspool/core/testing
 */
export type { ModelOptions } from "./chat-client.ts";
export { type CaseResult, type TestOptions, type TestReport, testSkills } from "./test-skills.ts";
