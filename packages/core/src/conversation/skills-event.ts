import type { Diagnostic } from "../errors/diagnostic.ts";
import type { Caller } from "../model/workspace.ts";

/** What `LiveSkills` tells the application. It has the id of the conversation, if that was given. */
export type SkillsEvent = Pick<Caller, "conversation"> &
  (
    | {
        /** A request got the list. `omitted` skills can be found only through `search_skills`. */
        type: "listed";
        nodeName: string | undefined;
        names: readonly string[];
        omitted: readonly string[];
      }
    | {
        /** The budget cut these skills' descriptions in a request. */
        type: "shortened";
        nodeName: string | undefined;
        names: readonly string[];
      }
    | {
        /** A request got these skills' bodies. The `deferred` ones did not fit, and were named. */
        type: "activated";
        nodeName: string | undefined;
        names: readonly string[];
        deferred: readonly string[];
        /** These apply too, but their bodies could not be read. A diagnostic says why. */
        unreadable: readonly string[];
      }
    | {
        /** A request got back these skills, which had been trimmed away. The `deferred` ones did not fit, and were named. */
        type: "restored";
        nodeName: string | undefined;
        names: readonly string[];
        deferred: readonly string[];
      }
    | {
        /** A request's last message is a command, and got this skill. */
        type: "invoked";
        nodeName: string | undefined;
        name: string;
      }
    | {
        /** The model loaded a skill. */
        type: "loaded";
        name: string;
      }
    | {
        /** A tool has answered a call, or failed with `error`. */
        type: "tool";
        tool: string;
        /** The skill that the call was for. */
        skill?: string;
        error?: unknown;
        ms: number;
      }
    | {
        /** Claude refused a request for its stale thinking blocks, so it is sent again without them. */
        type: "retried";
        nodeName: string | undefined;
      }
    | {
        /** Problems that the application has not been told of. One that is mended and comes back is new again. */
        type: "diagnostics";
        diagnostics: readonly Diagnostic[];
      }
  );
