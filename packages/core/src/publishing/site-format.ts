import { unzipSync } from "fflate/browser";
import { clip, portableFile } from "../authoring/portable.ts";
import { portableSkills } from "../authoring/portable-skills.ts";
import { MAX_LENGTH } from "../authoring/specification.ts";
import { checkBundle } from "../errors/check-bundle.ts";
import { SkillLimitError } from "../errors/errors.ts";
import { pastLimit, type ResolvedLimits } from "../model/limits.ts";
import type { Skill } from "../model/skill.ts";
import { decode, encode } from "../model/utf8.ts";
import { quickDigestOf } from "../node/quick-digest.ts";
import { parseWhole } from "../parse/read-bytes.ts";
import {
  type IndexEntry,
  SCHEMA,
  SITE_FOLDER,
  SITE_VERSION,
  type SiteIndex,
} from "../sources/remote/site-index.ts";
import { disableJekyll, isInJekyllSite } from "./jekyll.ts";
import { OutFolder } from "./out-folder.ts";
import type { PackFormat } from "./pack-format.ts";
import { checkReadable } from "./readable.ts";
import { isOwnZip, zipOf } from "./zip.ts";

const INDEX = "index.json";
/** The file names that only `pack` writes, and so the only ones that it may delete. */
const OWN_ARTIFACT = /skillspool-[\da-f]{64}\.(?:md|zip)/g;

/** A static site, by discovery draft 0.2.0. Its archives are zips, since Vercel's installer truncates long names in a tar. */
export function siteFormat(out: string): PackFormat {
  const folder = new OutFolder(`${out}/${SITE_FOLDER}`);
  // Jekyll rewrites every file that starts with frontmatter, but copies a zip.
  const zipsAll = isInJekyllSite(out);
  const skills: IndexEntry[] = [];
  const artifacts = new Map<string, Uint8Array>();
  return {
    names: portableSkills,
    async add({ name, skill, assets, limits }) {
      const text = encode(portableFile(skill, name));
      checkReadable(text, assets, limits);
      const isZip = zipsAll || assets.size > 0;
      const bytes = isZip ? zipOf([["SKILL.md", text], ...assets]) : text;
      checkBundle("its download", 0, bytes.length, limits);
      const description = clip(skill.description, MAX_LENGTH.description);
      const skillspool = { header: headerOf(skill), bodySize: encode(skill.body).length };
      checkListable({ ...skillspool.header, name, description }, limits);
      const digest = await quickDigestOf(bytes);
      const url = `${digest.replace("sha256:", "skillspool-")}.${isZip ? "zip" : "md"}`;
      artifacts.set(url, bytes);
      skills.push({ name, type: isZip ? "archive" : "skill-md", description, url, digest, skillspool });
    },
    async finish({ limits }) {
      const index: SiteIndex = { $schema: SCHEMA, skillspool: { version: SITE_VERSION }, skills };
      const text = `${JSON.stringify(index)}\n`;
      const bytes = encode(text);
      checkBundle("nothing was written, since the index", 0, bytes.length, limits);
      const listed = new Set(skills.map(({ name }) => name));
      const removed = new Set<string>();
      await folder.locked(() => {
        const before = decode(folder.readOwn(INDEX, isOwnIndex));
        for (const [url, artifact] of artifacts) folder.write(url, artifact);
        if (!zipsAll) disableJekyll(out);
        const isChanged = text !== before;
        if (isChanged) folder.publish(INDEX, bytes);

        // Readers may still have the previous index cached, so old versions of listed skills stay until the next change.
        const previous = new Set(before.match(OWN_ARTIFACT));
        const outdated = new Set<string>();
        for (const file of folder.list()) {
          if (file.match(OWN_ARTIFACT)?.[0] !== file || artifacts.has(file)) continue;
          if (isChanged && !previous.has(file)) {
            outdated.add(file);
            continue;
          }
          const name = skillNameIn(folder.read(file), limits);
          if (listed.has(name)) continue;
          outdated.add(file);
          if (name) removed.add(name);
        }
        folder.remove(outdated);
      });
      return { removed: [...removed], digest: await quickDigestOf(bytes) };
    },
  };
}

function isOwnIndex(bytes: Uint8Array): boolean {
  return /"skillspool":\s*\{\s*"version"/.test(decode(bytes));
}

/** Returns the name of the skill in an artifact, or an empty string if the artifact is damaged. */
function skillNameIn(artifact: Uint8Array, limits: ResolvedLimits): string {
  try {
    const text = isOwnZip(artifact)
      ? unzipSync(artifact, { filter: ({ name }) => name === "SKILL.md" })["SKILL.md"]
      : artifact;
    return text ? parseWhole(text, { path: "SKILL.md", limits }).header.name : "";
  } catch {
    return "";
  }
}

/** Throws if an index entry's keys pass `frontmatterBytes`. `remote` parses them as frontmatter, under that limit. */
function checkListable(keys: Record<string, unknown>, limits: ResolvedLimits): void {
  if (encode(`---\n${JSON.stringify(keys)}---\n`).length <= limits.frontmatterBytes) return;
  const message = `its entry in the index passes ${pastLimit(limits, "frontmatterBytes", "bytes")}`;
  throw new SkillLimitError("frontmatter-too-large", message);
}

/** Returns the keys that `remote` needs before it downloads the skill. JSON omits those that are undefined. */
function headerOf(skill: Skill): Record<string, unknown> {
  return {
    when_to_use: skill.whenToUse,
    "argument-hint": skill.argumentHint,
    globs: skill.globs.length > 0 ? skill.globs : undefined,
    alwaysApply: skill.alwaysApply ? true : undefined,
    "disable-model-invocation": skill.modelInvocable ? undefined : true,
    "user-invocable": skill.userInvocable ? undefined : false,
  };
}
