import { readWhole } from "../../discovery/read-record.ts";
import type { Scan } from "../../discovery/scan.ts";
import type { Diagnostic } from "../../errors/diagnostic.ts";
import { excerpt } from "../../errors/errors.ts";
import { Lines } from "../../errors/lines.ts";
import { Pace } from "../../model/pace.ts";

import { type Claim, settleNames } from "../../skills/claims.ts";
import type { Mount } from "../../skills/mount.ts";
import type { Finding } from "../finding.ts";
import { toFinding } from "../to-finding.ts";

/** Reports the names and descriptions that several skills under one path share. */
export async function checkLibrary(mount: Mount, scan: Scan): Promise<Finding[]> {
  const textOf = async ({ record }: Claim): Promise<string> =>
    (await readWhole(record.file, mount.source.limits))?.whole.text.replaceAll("\r\n", "\n") ?? "";
  const findings: Finding[] = [];
  const report = (text: string, key: RegExp, diagnostic: Diagnostic): void => {
    const lines = new Lines(text);
    findings.push(toFinding({ ...diagnostic, ...lines.positionAt(Math.max(0, text.search(key))) }, lines));
  };

  const byDescription = new Map<string, Claim[]>();
  const pace = new Pace();
  for (const claim of settleNames([mount], [scan])) {
    if (pace.isDue()) await pace.pause();
    const { entry, record, winner } = claim;
    const { path } = entry;
    if (winner) {
      const text = await textOf(claim);
      // Identical copies, which repositories keep for several clients, are not a clash.
      if (text === (await textOf(winner))) continue;
      const message = `a different skill, ${winner.entry.path}, takes the name ${excerpt(entry.name)}, so this one is left out. Rename one or, if they are variants, check each set as its own path.`;
      report(text, /^name:/im, { severity: "error", code: "duplicate-name", message, path });
    } else if (record.loads && entry.modelInvocable) {
      const shown = `${entry.description} ${entry.whenToUse ?? ""}`;
      const duplicates = byDescription.get(shown);
      if (!duplicates) byDescription.set(shown, [claim]);
      else if (duplicates[0]?.record.entry.name !== record.entry.name) duplicates.push(claim);
    }
  }
  // A description copied from a template may be in hundreds of skills, so report each group once.
  for (const [first, second, ...others] of byDescription.values()) {
    if (!first || !second) continue;
    const who =
      others.length === 0 ? `${first.entry.path} has` : `${first.entry.path} and ${others.length} more have`;
    const message = `${who} the same description, so a model cannot choose between them. Say what sets each apart.`;
    report(await textOf(second), /^description:/im, {
      severity: "warning",
      code: "duplicate-description",
      message,
      path: second.entry.path,
    });
  }
  return findings;
}
