import type { Awaitable } from "@skillspool/core";
import type { ConversationOption } from "./conversation-option.ts";
import type { LiveSkillsOptions } from "./live-skills.ts";

/**
 * What every framework adapter takes. `Request` is the framework's own type for a model call. The options of
 * `LiveSkills` are for an adapter that is given sources or a `Skills`.
 */
export interface AdapterOptions<Request, ConversationRequest = Request> extends LiveSkillsOptions {
  /** Returns the files being worked on, before each model call. They activate the skills whose globs match. */
  paths?: (request: Request) => Awaitable<string[] | undefined>;
  /**
   * The conversation's id, or a callback that returns it, for an adapter that serves many conversations. Every tool
   * gets the id, requests are append-only, and trimmed skills come back. A callback may be called for each model call
   * and each tool call, and must give them all the same id.
   */
  conversation?: ConversationOption<ConversationRequest>;
  /** With `server`, the provider holds the history, so a request that shows only a part of it has lost nothing. */
  history?: "server";
  /**
   * `append`, the default, adds the skills to the existing system text, since some providers refuse a second
   * system message. `separate` gives them a message of their own, where the framework does not store it.
   */
  placement?: "append" | "separate";
  /**
   * Whether the model gets an image that it reads, or a line about it. By default it gets the image only where its
   * provider is known to take one in a tool result.
   */
  images?: boolean;
}
