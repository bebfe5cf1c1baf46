import { InvalidSourceError, type SkillError } from "./errors.ts";

/**
 * A source's root is missing, is not a folder or may not be read. Unlike a transient failure, this can be permanent.
 */
export class RootError extends InvalidSourceError {}

export function missingRoot(path: string): RootError {
  const message = `cannot canonicalize path: ${path} (ENOENT). Check that it exists and that you may read it.`;
  return new RootError("missing", message, { path });
}

export function unreadableRoot(path: string, { message: reason, cause }: SkillError): RootError {
  const message = `cannot read directory: ${path} (${reason}). Check that you may read it.`;
  return new RootError("unreadable", message, { cause, path });
}
