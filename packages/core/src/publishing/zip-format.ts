import { isWithheldKey, portableFile, portableText } from "../authoring/portable.ts";
import { portableSkills } from "../authoring/portable-skills.ts";
import { SPECIFICATION_KEYS } from "../authoring/specification.ts";
import { isSkipped } from "../discovery/skipped-folders.ts";
import { SkillError } from "../errors/errors.ts";
import type { Skill } from "../model/skill.ts";
import { encode } from "../model/utf8.ts";
import { fieldOf } from "../parse/entries.ts";
import { OutFolder } from "./out-folder.ts";
import type { PackFormat } from "./pack-format.ts";
import { checkReadable } from "./readable.ts";
import { firstPathIn, isOwnZip, zipOf } from "./zip.ts";

/** One archive for each skill, with one folder at its top, as the providers' upload APIs require. */
export function zipFormat(out: string): PackFormat {
  const folder = new OutFolder(out);
  const zips = new Map<string, Uint8Array>();
  return {
    names: portableSkills,
    add({ name, skill, assets, limits }, warn) {
      if (isSkipped(name))
        throw new SkillError("not-packed", `readers skip a folder called ${name}. Rename the skill.`);
      const text = encode(uploadText(skill, name, warn));
      checkReadable(text, assets, limits);
      const files = [["SKILL.md", text] as const, ...assets];
      zips.set(`${name}.zip`, zipOf(files.map(([path, bytes]) => [`${name}/${path}`, bytes])));
    },
    finish: ({ isFiltered, broken }) =>
      folder.locked(() => {
        for (const file of zips.keys()) folder.readOwn(file, isOwnZip);
        for (const [file, bytes] of zips) folder.write(file, bytes);

        const unlisted = folder.list().filter((file) => !zips.has(file) && isZipOfSkill(folder, file));
        const brokenZips = broken.map((name) => `${name}.zip`);
        // If a broken skill has no zip under its apparent name, any unlisted zip may be its own, so none is deleted.
        const canDelete = !isFiltered && brokenZips.every((file) => unlisted.includes(file));
        const withdrawn = new Set(unlisted.filter((file) => canDelete && !brokenZips.includes(file)));
        folder.remove(withdrawn);
        return { removed: [...withdrawn].map((file) => file.slice(0, -".zip".length)) };
      }),
  };
}

/** Whether `pack` wrote a zip under this exact name. A copy such as `pdf-v1.zip` is the user's. */
function isZipOfSkill(folder: OutFolder, file: string): boolean {
  if (!file.endsWith(".zip")) return false;
  const start = folder.read(file, 512);
  return isOwnZip(start) && firstPathIn(start) === file.replace(/\.zip$/, "/SKILL.md");
}

/**
 * Returns the SKILL.md with unknown keys moved under `metadata`, since Anthropic's upload refuses them.
 * `disable-model-invocation` stays: a refused upload is safer than a hidden skill that is offered to models.
 */
function uploadText(skill: Skill, name: string, warn: (message: string) => void): string {
  if (!skill.modelInvocable)
    warn(`${name} keeps disable-model-invocation, which an upload may refuse or ignore.`);
  const moved = Object.keys(skill.frontmatter).filter(
    (key) =>
      !SPECIFICATION_KEYS.includes(key) &&
      !isWithheldKey(skill, key) &&
      !["name", "description", "disableModelInvocation"].includes(fieldOf(key) ?? ""),
  );
  if (moved.length === 0) return portableFile(skill, name);
  warn(`in ${name}, uploads would refuse ${moved.join(", ")}, so that is packed under metadata.`);
  return portableText(skill, name, moved);
}
