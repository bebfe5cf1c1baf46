import { isError } from "../errors/diagnostic.ts";
import { encode } from "../model/utf8.ts";
import type { Header, HeaderFile } from "../parse/header.ts";
import { parseWhole } from "../parse/read-bytes.ts";
import type { Edit, Fault, Subject } from "./finding.ts";

/** Applies the faults' edits, but only if the edited text loads as the same skill. */
export function applyEdits(
  subject: Subject,
  faults: Fault[],
  file: HeaderFile,
): { repaired: string | undefined; fixed: Set<Fault> } {
  const fixed = new Set(faults.filter((fault) => fault.edits));
  const edits = [...fixed].flatMap((fault) => fault.edits ?? []);
  const repaired = edits.length > 0 ? splice(subject.text, edits) : undefined;
  if (repaired !== undefined && readsTheSame(subject, repaired, file)) return { repaired, fixed };
  return { repaired: undefined, fixed: new Set() };
}

/** Applies edits in order. One that overlaps an earlier edit, such as the removal of a repeated key, is skipped. */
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
