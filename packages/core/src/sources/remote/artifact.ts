import { isSkillFileName } from "../../discovery/skipped-folders.ts";
import { checkBundle } from "../../errors/check-bundle.ts";
import { excerpt } from "../../errors/errors.ts";
import { DIGEST, digestOf } from "../../model/digest.ts";
import { Pace } from "../../model/pace.ts";
import { encode } from "../../model/utf8.ts";
import { asOneSkill, type Contents, type Files } from "./contents.ts";
import { RemoteError } from "./faults.ts";
import type { Index } from "./index-cache.ts";
import type { SiteClient } from "./site-client.ts";
import { safePath, unpack } from "./unpack.ts";

/** A skill's files. Its own file is always named `SKILL.md`. */
interface Downloaded {
  contents: Contents;
  /** Changes when any of the files does. */
  version: string;
}

/** Where an index says that one skill's files are. */
export interface Artifact {
  /** The type and digest, which cover the content. A legacy entry has no digest, and so no key. */
  cacheKey: string | undefined;
  download(): Promise<Downloaded>;
}

/** Validates an index entry and its URL, without fetching anything. */
export function artifactOf(entry: Record<string, unknown>, index: Index, client: SiteClient): Artifact {
  const { name, type, url, digest, files } = entry;
  if (index.isLegacy) {
    const paths = Array.isArray(files) ? files.map((path) => safePath(String(path))) : [];
    if (!paths.some(isSkillFileName)) throw new RemoteError('its "files" have no SKILL.md');
    checkBundle("it", paths.length, 0, client.limits);
    const urlOf = (path: string): URL =>
      client.resolveAllowed(`./${`${name}/${path}`.split("/").map(encodeURIComponent).join("/")}`, index.url);
    return { cacheKey: undefined, download: () => downloadEach(paths, urlOf, client) };
  }
  if (type !== "skill-md" && type !== "archive")
    throw new RemoteError(`its type, ${excerpt(String(type))}, is unknown`);
  if (typeof digest !== "string" || !DIGEST.test(digest))
    throw new RemoteError(
      'its "digest" is missing or malformed. The site must write "digest": "sha256:" and 64 lower-case hex digits',
    );
  if (typeof url !== "string") throw new RemoteError("it has no url");
  const resolved = client.resolveAllowed(url, index.url);
  return {
    cacheKey: `${type} ${digest}`,
    async download() {
      const { bytes = new Uint8Array() } = await client.get(resolved);
      if ((await digestOf(bytes)) !== digest)
        throw new RemoteError("what the server sent does not match the digest in the index");
      const contents =
        type === "archive" ? await unpack(bytes, client.limits) : onlyFiles(new Map([["SKILL.md", bytes]]));
      return { contents: asOneSkill(contents), version: digest };
    },
  };
}

async function downloadEach(
  paths: string[],
  urlOf: (path: string) => URL,
  client: SiteClient,
): Promise<Downloaded> {
  const files: Files = new Map();
  const digests: string[] = [];
  const downloaded = { bytes: 0 };
  await new Pace().each(paths, async (path) => {
    const { bytes = new Uint8Array() } = await client.get(urlOf(path), { downloaded });
    files.set(path, bytes);
    digests.push(path + (await digestOf(bytes)));
  });
  return { contents: asOneSkill(onlyFiles(files)), version: await digestOf(encode(digests.sort().join())) };
}

function onlyFiles(files: Files): Contents {
  return { files, symlinks: new Map(), diagnostics: [] };
}
