import { InvalidSourceError, type SkillError } from "./errors.ts";

/** A root is missing, is no folder or may not be read. Unlike a failure, that is a state which may last. */
export class RootError extends InvalidSourceError {}

export function missingRoot(path: string): RootError {
  const message = `cannot canonicalize path: ${path} (ENOENT). Check that it exists and that you may read it.`;
  return new RootError("missing", message, { path });
}

export function unreadableRoot(path: string, { message: reason, cause }: SkillError): RootError {
  const message = `cannot read directory: ${path} (${reason}). Check that you may read it.`;
  return new RootError("unreadable", message, { cause, path });
}
