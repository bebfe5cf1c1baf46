import { isError } from "../errors/diagnostic.ts";
import { encode } from "../model/utf8.ts";
import type { Header, HeaderFile } from "../parse/header.ts";
import { parseWhole } from "../parse/read-bytes.ts";
import type { Edit, Fault, Subject } from "./finding.ts";

/** Applies the faults' edits, if the loader then reads the very same skill. */
export function applyEdits(
  subject: Subject,
  faults: Fault[],
  file: HeaderFile,
): { repaired: string | undefined; mended: Set<Fault> } {
  const mended = new Set(faults.filter((fault) => fault.edits));
  const edits = [...mended].flatMap((fault) => fault.edits ?? []);
  const repaired = edits.length > 0 ? splice(subject.text, edits) : undefined;
  if (repaired !== undefined && readsTheSame(subject, repaired, file)) return { repaired, mended };
  return { repaired: undefined, mended: new Set() };
}

/** An edit inside another, as in a repeated key that is being removed, gives way to it. */
function splice(text: string, edits: Edit[]): string {
  let result = "";
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < done) continue;
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

function readsTheSame({ text, header, folder }: Subject, repaired: string, file: HeaderFile): boolean {
  const after = parseWhole(encode(repaired), file);
  const meaning = ({ name, bodyStart: _, diagnostics: __, ...rest }: Header): string =>
    JSON.stringify([name || folder?.normalize(), rest]);
  return (
    !after.header.diagnostics.some(isError) &&
    meaning(header) === meaning(after.header) &&
    after.text.slice(after.header.bodyStart).endsWith(text.slice(header.bodyStart))
  );
}
