import { clip, portableFile } from "../authoring/portable.ts";
import { portableSkills } from "../authoring/portable-skills.ts";
import { MAX_LENGTH } from "../authoring/specification.ts";
import type { Skill } from "../model/skill.ts";
import { decode, encode } from "../model/utf8.ts";
import { OutFolder } from "../node/out-files.ts";
import { quickDigestOf } from "../node/quick-digest.ts";
import { type IndexEntry, SCHEMA, SITE_FOLDER, SITE_VERSION, type SiteIndex } from "../remote/site-index.ts";
import type { PackFormat } from "./pack-format.ts";
import { zipOf } from "./zip.ts";

const INDEX = "index.json";
/** Only `pack` names a file so, which is how it knows what it may delete. */
const OWN_ARTIFACT = /skillspool-[\da-f]{64}\.(?:md|zip)/g;

/** A static site, by discovery draft 0.2.0. Its archives are zips, since Vercel's installer cuts long names in a tar. */
export function siteFormat(out: string): PackFormat {
  const folder = new OutFolder(`${out}/${SITE_FOLDER}`);
  const before = decode(
    folder.readOwn(INDEX, (bytes) => /"skillspool":\s*\{\s*"version"/.test(decode(bytes))),
  );
  const skills: IndexEntry[] = [];
  return {
    names: portableSkills,
    async add({ name, skill, assets }) {
      const text = encode(portableFile(skill, name));
      const bytes = assets.size === 0 ? text : zipOf([["SKILL.md", text], ...assets]);
      const digest = await quickDigestOf(bytes);
      const url = `${digest.replace("sha256:", "skillspool-")}.${assets.size === 0 ? "md" : "zip"}`;
      folder.write(url, bytes);
      const description = clip(skill.description, MAX_LENGTH.description);
      const skillspool = { header: headerOf(skill), bodySize: encode(skill.body).length };
      skills.push({
        name,
        type: assets.size === 0 ? "skill-md" : "archive",
        description,
        url,
        digest,
        skillspool,
      });
    },
    async finish() {
      const index: SiteIndex = { $schema: SCHEMA, skillspool: { version: SITE_VERSION }, skills };
      const text = `${JSON.stringify(index)}\n`;
      if (text !== before) {
        folder.publish(INDEX, encode(text));
        // Readers may hold the index before this one for a while yet.
        const wanted = new Set((text + before).match(OWN_ARTIFACT));
        folder.remove((name) => name.match(OWN_ARTIFACT)?.[0] === name && !wanted.has(name));
      }
      return { digest: await quickDigestOf(encode(text)) };
    },
  };
}

/** The keys that Skillspool needs before it has the file. JSON leaves out those that are undefined. */
function headerOf(skill: Skill): Record<string, unknown> {
  return {
    when_to_use: skill.whenToUse,
    "argument-hint": skill.argumentHint,
    globs: skill.globs.length > 0 ? skill.globs : undefined,
    alwaysApply: skill.alwaysApply || undefined,
    "disable-model-invocation": !skill.modelInvocable || undefined,
    "user-invocable": skill.userInvocable && undefined,
  };
}
