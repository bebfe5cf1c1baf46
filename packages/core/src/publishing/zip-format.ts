import { portableFile, portableText } from "../authoring/portable.ts";
import { portableSkills } from "../authoring/portable-skills.ts";
import { SPECIFICATION_KEYS } from "../authoring/specification.ts";
import type { Skill } from "../model/skill.ts";
import { encode } from "../model/utf8.ts";
import { OutFolder } from "../node/out-files.ts";
import { fieldOf } from "../parse/entries.ts";
import type { PackFormat } from "./pack-format.ts";
import { isOwnZip, zipOf } from "./zip.ts";

/** One archive for each skill, with one folder at its top, as the providers' uploads want it. */
export function zipFormat(out: string): PackFormat {
  const folder = new OutFolder(out);
  return {
    names: portableSkills,
    add({ name, skill, assets }, warn) {
      const files = [["SKILL.md", encode(uploadText(skill, name, warn))] as const, ...assets];
      folder.readOwn(`${name}.zip`, isOwnZip);
      folder.write(`${name}.zip`, zipOf(files.map(([path, bytes]) => [`${name}/${path}`, bytes])));
    },
    finish: () => ({}),
  };
}

/** Anthropic refuses any key but the specification's. The flag that hides a skill stays, since a refusal is the safer end. */
function uploadText(skill: Skill, name: string, warn: (message: string) => void): string {
  if (!skill.modelInvocable)
    warn(`${name} keeps disable-model-invocation, which an upload may refuse or ignore.`);
  const moved = Object.keys(skill.frontmatter).filter(
    (key) =>
      !SPECIFICATION_KEYS.includes(key) &&
      !["name", "description", "disableModelInvocation"].includes(fieldOf(key) ?? ""),
  );
  if (moved.length === 0) return portableFile(skill, name);
  warn(`in ${name}, uploads would refuse ${moved.join(", ")}, so that is packed under metadata.`);
  return portableText(skill, name, moved);
}
