import { portableName, portableText } from "../authoring/portable.ts";
import { isSkipped } from "../discovery/skipped-folders.ts";
import { toBase64 } from "../model/base64.ts";
import { resolveLimits } from "../model/limits.ts";
import { lastName } from "../model/paths.ts";
import { decode, decodeExactly, encode } from "../model/utf8.ts";
import { parseWhole } from "../parse/read-bytes.ts";
import { PACKED_VERSION } from "../sources/custom/packed.ts";
import { OutFolder } from "./out-folder.ts";
import type { PackFormat } from "./pack-format.ts";
import { checkReadable } from "./readable.ts";

const FIRST_LINE = "// Written by skillspool pack. Do not edit it: change the skills, and pack them again.\n";

/** For parsing a skill again, after it has been checked against its own limits. */
const NO_LIMITS = resolveLimits({ skillBytes: Infinity, frontmatterBytes: Infinity });

/** A module that is plain data, and so both JavaScript and TypeScript. Only Skillspool reads it, so no skill is renamed. */
export function moduleFormat(out: string): PackFormat {
  if (!/\.(?:m?js|m?ts)$/.test(out))
    throw new TypeError("a module's file name must end in .js, .mjs or .ts.");
  const file = lastName(out);
  const folder = new OutFolder(out.slice(0, -file.length) || ".");
  folder.readOwn(file, (bytes) => decode(bytes.subarray(0, 500)).includes("Written by skillspool pack"));
  const lines: string[] = [];
  const taken = new Set<string>();
  return {
    names: (skills) => ({
      byName: new Map(skills.map((skill) => [skill.name, { name: skill.name, skill }])),
      leftOut: [],
    }),
    add({ name, skill, assets, limits }) {
      const base = portableName(skill) || "skill";
      let skillFolder = base;
      for (let number = 2; taken.has(skillFolder) || isSkipped(skillFolder); number++)
        skillFolder = `${base}-${number}`;
      taken.add(skillFolder);
      // A name or a flag may have come from outside the file: from its folder, its plugin or a mount.
      const { header } = parseWhole(encode(skill.content), { path: skill.path, limits: NO_LIMITS });
      const standsAlone =
        header.name === name &&
        header.modelInvocable === skill.modelInvocable &&
        header.alwaysApply === skill.alwaysApply &&
        header.globs.length === skill.globs.length;
      const text = encode(standsAlone ? skill.content : portableText(skill, name));
      checkReadable(text, assets, limits);
      for (const [path, bytes] of [["SKILL.md", text] as const, ...assets]) {
        const content = (bytes.includes(0) ? undefined : decodeExactly(bytes)) ?? { base64: toBase64(bytes) };
        lines.push(`    ${JSON.stringify(`${skillFolder}/${path}`)}: ${JSON.stringify(content)},\n`);
      }
    },
    finish() {
      folder.publish(
        file,
        encode(
          `${FIRST_LINE}export default {\n  skillspool: ${PACKED_VERSION},\n  files: {\n${lines.join("")}  },\n};\n`,
        ),
      );
      return { removed: [] };
    },
  };
}
