import { copySkill } from "../late.ts";
import type { Locate } from "../model/locate.ts";
import type { ToolCall, Workspace, Workspaces } from "../model/workspace.ts";
import type { Places } from "./places.ts";

/** Where a model is told that skills' files are. */
export interface PlaceOptions {
  /** Replaces file paths in what the model gets. */
  locate?: Locate;
  /** A skill is copied here when the model gets its text, and the text names the copy. */
  workspace?: Workspace | Workspaces;
}

export function placesFor({ locate, workspace }: PlaceOptions, call: ToolCall): Places {
  return {
    locate: locate ?? call.locate,
    copy: workspace && ((view, name) => copySkill(view, name, workspace, call)),
  };
}
