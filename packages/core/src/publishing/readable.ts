import { isDisposable, looksDisposable } from "../discovery/skipped-folders.ts";
import { checkBundle } from "../errors/check-bundle.ts";
import { isError } from "../errors/diagnostic.ts";
import { SkillError, SkillLimitError } from "../errors/errors.ts";
import { pastLimit, type ResolvedLimits } from "../model/limits.ts";
import { decode, encode } from "../model/utf8.ts";
import { parseWhole } from "../parse/read-bytes.ts";

/** Returns why `remote` or `archive` could not serve an asset at this path, or `undefined` if they could. */
export function problemWithPath(path: string): string | undefined {
  if (/^[a-z]:|\\/i.test(path)) return "readers would take its name for a Windows path";
  if (decode(encode(path)) !== path) return "its name would change in an archive";
  // A symlink called `__MACOSX` or the like may lead to assets, but would be packed as a folder that readers skip.
  const folders = path.split("/").slice(0, -1);
  const skipped = folders.find((name) => isDisposable(name) || looksDisposable(name));
  return skipped && `readers skip a folder called ${skipped}`;
}

/** Throws unless a skill is within the limits as it is packed. A portable header may be longer than the original. */
export function checkReadable(
  text: Uint8Array,
  assets: ReadonlyMap<string, Uint8Array>,
  limits: ResolvedLimits,
): void {
  if (text.length > limits.skillBytes) {
    const message = `as packed, its SKILL.md passes ${pastLimit(limits, "skillBytes", "bytes")}`;
    throw new SkillLimitError("file-too-large", message);
  }
  const error = parseWhole(text, { path: "SKILL.md", limits }).header.diagnostics.find(isError);
  if (error) throw new SkillError(error.code, `as packed, ${error.message}`);
  const total = [...assets.values()].reduce((sum, { length }) => sum + length, text.length);
  checkBundle("as packed, it", assets.size + 1, total, limits);
}
