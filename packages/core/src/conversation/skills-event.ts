import type { Diagnostic } from "../errors/diagnostic.ts";

/** What `LiveSkills` tells the application. */
export type SkillsEvent =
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
      /** The model loaded a skill. */
      type: "loaded";
      name: string;
    }
  | {
      /** Problems that the application has not been told of. One that is mended and comes back is new again. */
      type: "diagnostics";
      diagnostics: readonly Diagnostic[];
    };
